# maskproof audit
defaults:
  - study
  - attack
  - data: invented
  - detector: legal
  - policy: default
  - style: placeholder
  - attacker: all
  - model: local
  - reader: extractive
  - runtime: auto
  - _self_
  - experiment: null

# The terminal gives the answers, and leaves the tables of figures to the report.
metrics: false

# An audit wants the strongest guess, not the paper's: it reads around the person's first mask,
# wherever that is, and leaves room for a whole name.
cut:
  anchor: mask
decoding:
  max_new_tokens: 16

corrections:
  _target_: maskproof.corrections.setting.Corrections
  path: null

thresholds:
  _target_: maskproof.studies.study.Thresholds
  leak_rate: null
  flagged: null
  risk: null
  utility_loss: null
