# maskproof reliability
defaults:
  - data: invented
  - detector: llm
  - model: local
  - _self_

calls: 10

tool:
  _target_: maskproof.papers.reliability.Reliability
  detector: ${detector}
  matters: ${data}
  calls: ${calls}
