"""Thresholds for a publishing pipeline, judged on the cautious end of each interval."""

from collections.abc import Iterator

from maskproof.report.answers import percent, risk_doubt
from maskproof.store.run_folder import Manifest, Summary


def breaches(manifest: Manifest, summary: Summary) -> Iterator[str]:
    """A figure that could not be measured, or a risk that was not really tested, is a breach."""
    metrics = summary.metrics
    clean, found, change = (
        metrics.get(key) for key in ("leak/clean_documents", "reid/top1", "utility/delta")
    )
    worst = {
        "leak_rate": None if not clean or clean.low is None else 1 - clean.low,
        "risk": found.high if found else None,
        "utility_loss": None if not change or change.low is None else max(0, -change.low),
    }
    for name, limit in manifest.thresholds.items():
        if (value := worst[name]) is None:
            yield f"thresholds.{name} is not met: it could not be measured."
        elif value > limit:
            yield f"thresholds.{name} is not met: it may be {percent(value)}, and the limit is {percent(limit)}."
        elif name == "risk" and (doubt := risk_doubt(manifest, summary)):
            yield f"thresholds.risk is not met: low risk has not been shown, as {doubt}"
