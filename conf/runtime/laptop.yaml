# One worker at a time, so that memory stays low.
defaults:
  - ray
  - _self_

workers: 1
