_target_: maskproof.anonymize.styles.Placeholders
