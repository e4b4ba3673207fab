# @package _global_
# LegNER's own recipe, for a GPU. Use it with labels=legner and recipe.corpus_path.
recipe:
  encoder: google-bert/bert-base-uncased
  window: 512
  overlap: 64
  vocabulary: true
  mlm: true
  mlm_characters: 100000000
  mlm_schedule: {epochs: 3, learning_rate: 5e-5}
  schedule: {epochs: 8, learning_rate: 3e-5, batch_size: 16, weight_decay: 0.01, patience: 2}
trainer: {parts: 6, folds: 1}
