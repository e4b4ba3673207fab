groups:
  - name: maskproof
    rules:
      - alert: MaskproofNightlyFailed
        expr: maskproof_nightly_passed == 0
        labels: {severity: critical}
        annotations:
          summary: "The nightly's {{ $labels.entry }} entry failed."
      - alert: MaskproofNightlyMissing
        expr: time() - max(maskproof_nightly_finished_seconds) > 26 * 3600 or absent(maskproof_nightly_finished_seconds)
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: No nightly has finished in 26 hours.
