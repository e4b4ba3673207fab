# Judges a hardened release. One who knows how hardening works joins them.
defaults:
  - link@link
  - independent@independent
  - tfidf@tfidf
  - _self_

tfidf:
  detector: ${..link.detector}
