_target_: maskproof.anonymize.styles.Codes
