"""Exports finished run folders to MLflow, and reads them back. Only this package knows MLflow.

It reads nothing under `private/`, so nothing private can reach the tracking store.
"""

from maskproof.report.tracking.store import Past, Tracking

__all__ = ["Past", "Tracking"]
