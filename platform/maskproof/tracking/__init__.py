"""MLflow, the nightly, trends and Prometheus.

Nothing here reads `private/`, so nothing private can reach a tracking store.
"""
