defaults:
  - ner@ner
  - _self_

_target_: maskproof.detect.legal.LegalDetector
scan_threshold: 0.2
phone_regions: [US, GB, AU, DE, FR, CH, IN]
