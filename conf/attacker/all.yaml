# A panel. An attacker that searches joins in when there is background text.
defaults:
  - guess@guess
  - link@link
  - tfidf@tfidf
  - _self_

tfidf:
  detector: ${..link.detector}
