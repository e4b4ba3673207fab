defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
# Fitted on training data by benchmarks/fit_link.py.
weights:
  meaning: 1.0
  nearest: 0.1
  words: 0.1
  passages: 0.2
  stems: 0.2
  phrases: 0.1
  letters: 0.35
  era: 0.35
  name: 2.0
  size: -0.5
reranker:
  _target_: maskproof.models.reranker.Reranker
  name: cross-encoder/ms-marco-MiniLM-L6-v2
  engine: onnx
  int8: true
reranked: 8
rerank_weight: 0.5
