# The pipeline behind `maskproof anonymize`, `anonymize_text` and the service.
defaults:
  - detector: legal
  - policy: default
  - style: placeholder
  - model: local
  - _self_

second_scan: true
always: null
never: null

anonymizer:
  _target_: maskproof.anonymize.anonymizer.Anonymizer
  detector: ${detector}
  style: ${style}
  second_scan: ${second_scan}
  policy:
    _target_: maskproof.anonymize.terms.WithTerms
    policy: ${policy}
    always: ${always}
    never: ${never}
