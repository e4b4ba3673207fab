# The re-identification paper's masking, for `reid`. It leaves names in the text.
_target_: maskproof.papers.title_masking.MatchedToTitle
ner:
  _target_: maskproof.detect.ner.NerDetector
  model: dslim/bert-base-NER
