# What every study shares. docs/configuration.md explains each setting.
out: null
limit: null
dry_run: false
metrics: true
file_names: false
tolerate: 0.0
controls: true
second_scan: true
one_matter: false
always: null
never: null

masks:
  path: null
released:
  path: null
table: null

tracking:
  uri: null
  enabled: true
figure: null
