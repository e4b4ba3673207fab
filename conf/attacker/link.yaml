defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
# As benchmarks/fit_link.py prints them. A signal that is not listed is not computed.
short:
  meaning: 0.60
  nearest: 0.99
  passages: 0.08
  pieces: 0.16
  coverage: 0.82
  phrases: 0.04
  era: 0.15
  name: 0.03
  size: -0.72
  length: -0.87
long:
  meaning: 0.63
  pieces: 0.86
  distinct: 0.15
  phrases: 0.40
  letters: 0.35
  era: 0.33
  name: 0.39
  size: -1.64
  length: -1.27
reranker:
  _target_: maskproof.models.reranker.Reranker
  name: cross-encoder/ms-marco-MiniLM-L6-v2
  engine: ${oc.select:runtime.engine,onnx}
  int8: true
reranked: 8
rerank_weight: 0.3
