_target_: maskproof.anonymize.policy.Nothing
