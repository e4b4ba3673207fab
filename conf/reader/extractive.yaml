_target_: maskproof.reading.passages.PassageReader
passages: 2
model:
  _target_: maskproof.models.local.LocalModel
  name: distilbert/distilbert-base-cased-distilled-squad
  engine: auto
  eight_bit: false
