# @package _global_
# A small, fast detector. The threshold is chosen by cross-validation.
recipe:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  layers: 4
  overlap: 8
  rename: 0.3
  schedule: {epochs: 8, learning_rate: 4e-4, batch_size: 16}
trainer: {parts: 3, folds: 3, recall: 0.93}
