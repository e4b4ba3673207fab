# The re-identification paper's masking, for `reid`. It leaves names in the text.
_target_: maskproof.papers.title_masking.MatchedToTitle
name: dslim/bert-base-NER
