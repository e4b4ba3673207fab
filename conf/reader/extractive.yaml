_target_: maskproof.reading.passages.PassageReader
passages: 2
model:
  _target_: maskproof.models.local.LocalModel
  name: distilbert/distilbert-base-cased-distilled-squad
  engine: auto
  device: ${oc.select:runtime.device,cpu}
  eight_bit: false
