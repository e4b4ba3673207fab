# maskproof anonymize
defaults:
  - anonymizer
  - _self_

table: ???
out: null

tool:
  _target_: maskproof.studies.release_files.FileRelease
  anonymizer: ${anonymizer}
  table: ${table}
  out: ${out}
