# @package _global_
defaults:
  - override /detector: legal
  - override /policy: names
  - override /style: invented
