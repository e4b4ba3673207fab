# What every study shares. docs/configuration.md explains each setting.
out: null
limit: null
dry_run: false
tolerate: 0.0
controls: true

masks:
  path: null
released:
  path: null

tracking:
  uri: null
  enabled: true
figure: null
