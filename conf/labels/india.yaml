# Petitioners and respondents mix people with organisations, so they are a seventh type.
defaults:
  - legner
  - _self_

types:
  PARTY: [PETITIONER, RESPONDENT]
