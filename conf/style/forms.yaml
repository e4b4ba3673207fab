_target_: maskproof.anonymize.styles.Invented
keep_forms: true
seed: 0
