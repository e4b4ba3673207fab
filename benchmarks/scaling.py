"""How a stage scales over workers, with simulated GPUs and a model of fixed latency.

usage: python benchmarks/scaling.py

Each worker gets the same amount of work. Throughput is taken while all are running, since
starting eight processes on a small machine measures the machine.
"""

import os
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from maskproof.core.needs import Needs
from maskproof.core.types import Record
from maskproof.data.sources import InMemory
from maskproof.data.supplied import Supplies
from maskproof.runner import pipeline
from maskproof.runner.embedded import ray_home
from maskproof.runner.ingest import ingest
from maskproof.runner.ray_runtime import RayRuntime
from maskproof.runner.stage import Stage
from maskproof.store.location import locate
from maskproof.store.steps import StepStore

LATENCY, SECONDS = 0.05, 24


@dataclass(frozen=True)
class Simulated:
    log: Path
    name: str = "simulated"
    inputs: tuple[str, ...] = ()
    needs: Needs = Needs(gpu=True)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        for _ in records:
            time.sleep(LATENCY)
            with (self.log / str(os.getpid())).open("a") as file:
                print(time.time(), file=file)
        return list(records)


def throughput(workers: int) -> tuple[float, float]:
    """Documents a second with all workers running, and over the whole stage."""
    with tempfile.TemporaryDirectory() as steps, tempfile.TemporaryDirectory() as log:
        store, count = StepStore(locate(steps)), int(workers * SECONDS / LATENCY)
        corpus = ingest(
            InMemory(tuple(f"text {n}" for n in range(count)), "", False), store, Supplies()
        )
        started = time.monotonic()
        runtime = RayRuntime(workers=workers, gpus_per_worker=1)
        pipeline.run([Stage("Simulated", (Simulated(Path(log)),))], corpus.shards, store, runtime)
        whole = time.monotonic() - started
        ends = [list(map(float, file.read_text().split())) for file in Path(log).iterdir()]
    first, last = max(own[0] for own in ends), min(own[-1] for own in ends)
    return sum(first < end <= last for own in ends for end in own) / (last - first), count / whole


def main() -> None:
    with ray_home() as isolated:
        os.environ.update(isolated)
        import ray

        ray.init(
            address="local", num_cpus=8, num_gpus=8, include_dashboard=False, log_to_driver=False
        )
        (one, one_whole), (eight, eight_whole) = throughput(1), throughput(8)
        ray.shutdown()
    print(f"1 worker: {one:.1f} documents a second, {one * LATENCY:.1%} of the bare model's")
    print(
        f"8 workers: {eight:.1f}; scaling {eight / one / 8:.1%}, or {eight_whole / one_whole / 8:.1%} with start-up"
    )


if __name__ == "__main__":
    main()
