# maskproof train
defaults:
  - data: files
  - labels: none
  - _self_
  - recipe: cpu
  - experiment: null

out: ???
limit: null
dry_run: false
metrics: true
file_names: false
tracking:
  uri: null
  enabled: true
figure: {y: ner/f1}

trainer:
  _target_: maskproof.training.trainer.Trainer
  recipe: ${recipe}
  parts: 6
  folds: 1
  recall: 0.92
  languages: [en]

recipe:
  _target_: maskproof.training.recipe.Recipe
  encoder: ???
  layers: null
  window: 128
  overlap: 16
  vocabulary: false
  new_words: 1245
  mlm: false
  mlm_characters: 1000000
  corpus_path: null
  span_aligned: true
  rename: 0.0
  seed: 0
  schedule:
    _target_: maskproof.training.recipe.Schedule
    epochs: 8
    learning_rate: 3e-5
    batch_size: 16
    weight_decay: 0.01
    warmup: 0.06
    patience: null
  mlm_schedule:
    _target_: maskproof.training.recipe.Schedule
    epochs: 1
    learning_rate: 1e-4
    batch_size: 16
