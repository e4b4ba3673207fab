# @package _global_
# maskproof reid experiment=rulings [data.path=FILE]
defaults:
  - override /attacker: guess
  - override /data: swiss_rulings

controls: false
cut:
  characters: 10000
figure: {title: Guesses on rulings that are plausible names, y: reid/guess/kind/name}
hydra:
  sweeper:
    params:
      model: google/flan-t5-small,FacebookAI/xlm-roberta-base
