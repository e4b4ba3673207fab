# @package _global_
# maskproof reid experiment=paraphrase [data.path=FILE]
defaults:
  - override /attacker: guess
  - override /data: masked_wikipedia

controls: false
model:
  name: google/flan-t5-small
figure: {title: "Original against paraphrased, cut by characters or by sentences", y: reid/w_pnms}
hydra:
  sweeper:
    params:
      data.variant: original,paraphrased
      cut.sentences: null,8
