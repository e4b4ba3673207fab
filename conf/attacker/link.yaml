defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
# Fitted on training data by benchmarks/fit_link.py.
weights:
  meaning: 0.72
  nearest: 0.21
  words: 0.05
  passages: 0.26
  phrases: 0.05
  letters: 0.5
  era: 0.41
  name: 0.32
  size: -0.81
reranker:
  _target_: maskproof.models.reranker.Reranker
  name: cross-encoder/ms-marco-MiniLM-L6-v2
  engine: onnx
  int8: true
reranked: 8
rerank_weight: 0.3
