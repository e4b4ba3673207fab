# Needs the presidio extra, and its spaCy model.
_target_: maskproof.detect.peers.PresidioDetector
model: en_core_web_lg
languages: [en]
