# promtool test rules dashboards/alerts.test.yaml
rule_files: [alerts.yaml]
evaluation_interval: 5m
tests:
  - interval: 5m
    input_series:
      - {series: 'maskproof_nightly_passed{entry="audit"}', values: 1 1 0x330}
      - {series: maskproof_nightly_finished_seconds, values: 0x332}
    alert_rule_test:
      - {eval_time: 5m, alertname: MaskproofNightlyFailed}
      - eval_time: 10m
        alertname: MaskproofNightlyFailed
        exp_alerts:
          - exp_labels: {severity: critical, entry: audit}
            exp_annotations: {summary: The nightly's audit entry failed.}
      - {eval_time: 25h, alertname: MaskproofNightlyMissing}
      - eval_time: 27h
        alertname: MaskproofNightlyMissing
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No nightly has finished in 26 hours.}
