# maskproof harden
defaults:
  - audit
  - attacker/link@hardener.guide
  - _self_
  - override attacker: judges

# `same` also writes each document in its own format, into private/files/.
format: text

k: 5
budget:
  _target_: maskproof.harden.hardener.Budget
  share: 0.08
  words: 34
  most: 0.75
  rarest: 20

hardener:
  _target_: maskproof.harden.hardener.Hardener
  k: ${k}
  budget: ${budget}
