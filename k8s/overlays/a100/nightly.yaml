- op: add
  path: /spec/jobTemplate/spec/template/spec/containers/0/command/-
  value: extra=["runtime=a100"]
