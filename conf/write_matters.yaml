# maskproof write-matters
defaults:
  - data: invented
  - model: endpoint
  - _self_

out: ???
repairs: 3
max_new_tokens: 6000
model:
  context: 32000

tool:
  _target_: maskproof.papers.write_matters.Author
  model: ${model}
  matters: ${data}
  out: ${out}
  repairs: ${repairs}
  max_new_tokens: ${max_new_tokens}
