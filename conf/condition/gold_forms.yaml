# @package _global_
defaults:
  - override /detector: gold
  - override /policy: names
  - override /style: forms
