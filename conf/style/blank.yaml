_target_: maskproof.anonymize.styles.Redaction
mark: <mask>
