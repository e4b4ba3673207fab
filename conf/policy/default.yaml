_target_: maskproof.anonymize.policy.KeepListed
keep: [LAW, CITATION, PUBLIC_BODY, COUNTRY, NATIONALITY]
