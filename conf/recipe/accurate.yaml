# @package _global_
# For strict F1 on a CPU, where speed matters less.
recipe:
  encoder: dslim/distilbert-NER
  window: 192
  overlap: 32
  schedule: {epochs: 4, learning_rate: 1.2e-4, batch_size: 16}
trainer: {parts: 25, folds: 1}
