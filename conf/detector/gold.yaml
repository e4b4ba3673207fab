# The corpus's own spans.
_target_: maskproof.detect.detector.GoldDetector
