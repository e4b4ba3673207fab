# maskproof utility
defaults:
  - study
  - data: invented
  - detector: legal
  - policy: names
  - style: placeholder
  - model: local
  - reader: extractive
  - runtime: auto
  - _self_
  - condition: null
  - experiment: null

linking: pipeline
repeats: 1
figure: {y: utility/accuracy}
