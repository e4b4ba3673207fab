- op: replace
  path: /spec/entrypoint
  value: maskproof audit runtime=a100 out=/data/runs/first-audit
