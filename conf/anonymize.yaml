# maskproof anonymize
defaults:
  - anonymizer
  - runtime: auto
  - _self_

table: ???
out: null
# `same` writes each file in its own format.
format: text
# If false, each document is numbered by itself, on the runtime's workers.
one_matter: true
corrections:
  _target_: maskproof.corrections.setting.Corrections
  path: null

tool:
  _target_: maskproof.publish.release.FileRelease
  anonymizer: ${anonymizer}
  table: ${table}
  out: ${out}
  format: ${format}
  one_matter: ${one_matter}
  corrections: ${corrections}
  runtime: ${runtime}
