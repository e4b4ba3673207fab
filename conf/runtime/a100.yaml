# A worker on every GPU of a running cluster. For a model split over GPUs, raise gpus_per_worker.
defaults:
  - gpu
  - _self_

address: auto
workers: null
