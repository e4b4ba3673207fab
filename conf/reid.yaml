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
  - runtime: auto
  - _self_
  - experiment: null

# The study attacks the masks that its policy or its labels give, as they are.
second_scan: false
# A ruling that its court has masked, and whose subjects nobody knows, is attacked as it is.
accept_published: true
guesses:
  path: null
