# @package _global_
# maskproof train experiment=encoders data.path=PATH out=DIR
recipe:
  layers: null
  schedule: {epochs: 4, learning_rate: 1e-4}
trainer: {parts: 6, folds: 1}
figure: {title: Encoders fine-tuned on one split}
hydra:
  sweeper:
    params:
      recipe.encoder: sentence-transformers/all-MiniLM-L6-v2,distilbert/distilbert-base-uncased,google-bert/bert-base-cased,FacebookAI/roberta-base
