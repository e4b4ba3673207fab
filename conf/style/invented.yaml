_target_: maskproof.anonymize.styles.Invented
keep_forms: false
seed: 0
