# maskproof nightly
defaults:
  - suite: default
  - _self_

out: null
# Settings added to every entry, such as ["runtime=a100"].
extra: []
# How many documents may be less safe than in the baseline.
allowed: 0
least: 0.005
slowdown: 0.3
rebase: false
pushgateway: null
tracking:
  _target_: maskproof.tracking.store.Tracking
  uri: null

tool:
  _target_: maskproof.tracking.nightly.Nightly
  suite: ${suite}
  tracking: ${tracking}
  out: ${out}
  extra: ${extra}
  allowed: ${allowed}
  least: ${least}
  slowdown: ${slowdown}
  rebase: ${rebase}
  pushgateway: ${pushgateway}
