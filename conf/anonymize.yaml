# maskproof.anonymize_text
defaults:
  - detector: legal
  - policy: default
  - style: placeholder
  - _self_
