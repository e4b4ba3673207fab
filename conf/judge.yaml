# maskproof ratings judge
defaults:
  - model: local
  - _self_

tool: ${model}
