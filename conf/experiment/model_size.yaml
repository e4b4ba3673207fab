# @package _global_
# maskproof reid experiment=model_size data.path=PATH [model=A,B,C]
defaults:
  - override /attacker: guess

controls: false
figure: {title: Model size, x: model.parameters, y: reid/w_pnms, log_x: true}
hydra:
  sweeper:
    params:
      model: google/flan-t5-small,google/flan-t5-base
