# maskproof anonymize
defaults:
  - anonymizer
  - _self_

table: ???
out: null

tool:
  _target_: maskproof.anonymize.files.FileRelease
  anonymizer: ${anonymizer}
  table: ${table}
  out: ${out}
