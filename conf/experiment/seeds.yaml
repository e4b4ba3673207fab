# @package _global_
# maskproof train experiment=seeds data.path=PATH out=DIR
trainer: {parts: 6, folds: 1}
figure: {title: Seeds}
hydra:
  sweeper:
    params:
      recipe.seed: 0,1,2
