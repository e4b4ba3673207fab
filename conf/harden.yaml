# maskproof harden
defaults:
  - audit
  - attacker/link@hardener.guide
  - _self_
  - override attacker: judges

k: 5
budget:
  _target_: maskproof.harden.hardener.Budget
  share: 0.08
  words: 45
  most: 0.75
  rarest: 34

hardener:
  _target_: maskproof.harden.hardener.Hardener
  k: ${k}
  budget: ${budget}
