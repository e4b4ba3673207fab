# A worker on every GPU of a running cluster. A model split over GPUs gets as many as it needs.
defaults:
  - gpu
  - _self_

address: auto
workers: null
