# maskproof reid
defaults:
  - study
  - attack
  - data: invented
  - detector: legal
  - policy: subject
  - style: blank
  - attacker: all
  - model: local
  - runtime: ray
  - _self_
  - experiment: null

guesses:
  path: null
