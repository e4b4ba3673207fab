defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
# Fitted on training data by benchmarks/fit_link.py.
short:
  meaning: 1.18
  nearest: 0.15
  words: 0.05
  passages: 0.14
  pieces: 0.05
  phrases: 0.05
  letters: 0.23
  era: 0.19
  name: 0.23
  distinct: 0.3
  size: -0.84
long:
  meaning: 0.47
  nearest: 0.09
  words: 0.12
  passages: 0.06
  pieces: 0.39
  phrases: 0.35
  letters: 0.35
  era: 0.34
  name: 0.05
  distinct: 0.3
  size: -1.75
reranker:
  _target_: maskproof.models.reranker.Reranker
  name: cross-encoder/ms-marco-MiniLM-L6-v2
  engine: ${oc.select:runtime.engine,onnx}
  int8: true
reranked: 8
rerank_weight: 0.3
