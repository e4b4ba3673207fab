# @package _global_
# maskproof reid experiment=decoding data.path=PATH
defaults:
  - override /attacker: guess

controls: false
model:
  name: google/flan-t5-small
figure: {title: Decoding, y: reid/w_pnms}
hydra:
  sweeper:
    params:
      decoding.strategy: greedy,beams,beam_sampling,top_k,top_p
