# The baseline search: TF-IDF over words and word pairs.
defaults:
  - /detector/legal@detector
  - _self_

_target_: maskproof.attacks.tfidf.Tfidf
