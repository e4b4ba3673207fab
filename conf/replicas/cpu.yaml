# Nothing is reserved, so that it starts on any machine.
anonymizer:
  _target_: maskproof.service.limits.Replicas
  least: 1
  most: 1
  cpus: 0
  gpus: 0
retriever:
  _target_: maskproof.service.limits.Replicas
  least: 1
  most: 1
  cpus: 0
  gpus: 0
model:
  _target_: maskproof.service.limits.Replicas
  least: 1
  most: 1
  cpus: 0
  gpus: 0
