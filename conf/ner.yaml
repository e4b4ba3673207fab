# maskproof ner
defaults:
  - data: invented
  - detector: legal
  - policy: default
  - style: placeholder
  - labels: none
  - model: local
  - runtime: ray
  - _self_
  - experiment: null

out: null
limit: null
dry_run: false
tolerate: 0.0
noise: none
tracking:
  uri: null
  enabled: true
figure: {y: ner/f1}
