defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
# Fitted on training data by benchmarks/fit_link.py.
short:
  meaning: 1.11
  nearest: 0.16
  words: 0.05
  passages: 0.1
  pieces: 0.09
  phrases: 0.05
  letters: 0.22
  era: 0.22
  name: 0.25
  size: -0.73
long:
  meaning: 0.47
  nearest: 0.1
  words: 0.12
  passages: 0.05
  pieces: 0.39
  phrases: 0.35
  letters: 0.35
  era: 0.34
  name: 0.05
  size: -1.72
reranker:
  _target_: maskproof.models.reranker.Reranker
  name: cross-encoder/ms-marco-MiniLM-L6-v2
  engine: onnx
  int8: true
reranked: 8
rerank_weight: 0.3
