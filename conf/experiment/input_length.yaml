# @package _global_
# maskproof reid experiment=input_length data.path=PATH
defaults:
  - override /attacker: guess

controls: false
figure: {title: Input length, x: cut.characters, y: reid/w_pnms, series: model.name, log_x: true}
hydra:
  sweeper:
    params:
      model: google/flan-t5-small,distilbert/distilbert-base-cased-distilled-squad
      cut.characters: 100,500,1000,2000
