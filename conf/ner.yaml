# maskproof ner
defaults:
  - data: invented
  - detector: legal
  - policy: default
  - style: placeholder
  - labels: none
  - model: local
  - runtime: auto
  - _self_
  - experiment: null

out: null
limit: null
dry_run: false
metrics: true
file_names: false
tolerate: 0.0
noise: none
tracking:
  uri: null
  enabled: true
figure: {y: ner/f1}
