# @package _global_
# maskproof reid experiment=instruction_tuning data.path=PATH
defaults:
  - override /attacker: guess

controls: false
figure: {title: Instruction tuning, y: reid/w_pnms, series: model.instruction_tuned}
hydra:
  sweeper:
    params:
      model: google-t5/t5-small,google/flan-t5-small
