# Everything recognised. With detector=gold, every gold span.
_target_: maskproof.anonymize.policy.KeepListed
keep: []
mask_harmless: true
