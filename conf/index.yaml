# maskproof index
defaults:
  - attack
  - runtime: auto
  - _self_

tool:
  _target_: maskproof.studies.indexing.Indexing
  knowledge: ${knowledge}
  runtime: ${runtime}
