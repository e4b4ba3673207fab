# @package _global_
# The language model runs on GPUs. The small models stay on CPUs, where they are cheaper to scale.
runtime:
  device: cuda

replicas:
  anonymizer:
    _target_: maskproof.service.limits.Replicas
    least: 1
    most: 8
    cpus: 2
    gpus: 0
  retriever:
    _target_: maskproof.service.limits.Replicas
    least: 1
    most: 4
    cpus: 2
    gpus: 0
  model:
    _target_: maskproof.service.limits.Replicas
    least: 1
    most: 4
    cpus: 4
    gpus: ${oc.select:model.tensor_parallel,1}
