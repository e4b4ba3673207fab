# One GPU plays each role in turn.
defaults:
  - ray
  - _self_

workers: 1
gpus_per_worker: 1
device: cuda
engine: torch
