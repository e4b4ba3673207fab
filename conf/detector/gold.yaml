# The corpus's own spans.
_target_: maskproof.anonymize.detector.GoldDetector
