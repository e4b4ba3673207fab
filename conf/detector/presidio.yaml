# Needs the presidio extra, and its spaCy model.
_target_: maskproof.anonymize.peers.PresidioDetector
model: en_core_web_lg
languages: [en]
