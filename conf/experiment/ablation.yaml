# @package _global_
# maskproof train experiment=ablation data.path=PATH recipe.corpus_path=PATH out=DIR
trainer: {parts: 6, folds: 1}
figure: {title: The three adaptations}
hydra:
  sweeper:
    params:
      recipe.vocabulary: false,true
      recipe.mlm: false,true
      recipe.span_aligned: false,true
