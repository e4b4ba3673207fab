# Dense search with another embedder: nothing in it helps to choose masks.
defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.link.Link
short: {meaning: 1.0, nearest: 0.5, size: -0.3}
long: {meaning: 1.0, nearest: 0.5, size: -0.3}
embedder:
  _target_: maskproof.models.embedder.Embedder
  name: sentence-transformers/all-MiniLM-L6-v2
  engine: ${oc.select:runtime.engine,onnx}
  int8: true
