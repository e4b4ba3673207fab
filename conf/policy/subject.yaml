_target_: maskproof.anonymize.policy.SubjectOnly
