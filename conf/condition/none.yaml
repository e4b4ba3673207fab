# @package _global_
defaults:
  - override /detector: gold
  - override /policy: none
  - override /style: placeholder
