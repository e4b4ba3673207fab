_target_: maskproof.anonymize.styles.Redaction
mark: "[REDACTED]"
