"""The training loop that both adaptation and fine-tuning use."""

import copy
import logging
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch

from maskproof.core.progress import clock
from maskproof.models.encoder import device, stack
from maskproof.store.files import atomic
from maskproof.training.recipe import Schedule

log = logging.getLogger("maskproof")
IGNORED = -100
# Token ids, and the target of each.
Example = tuple[list[int], list[int]]
Curve = list[dict[str, float]]


def _half_precision() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported())
    # Without these instructions, bfloat16 is emulated and many times slower.
    return bool(torch.cpu._is_avx512_bf16_supported())


def _batches(examples: list[Example], size: int, draw: random.Random) -> list[list[Example]]:
    """Shuffled batches of like length, since padding costs as much as text."""
    draw.shuffle(examples)
    examples.sort(key=lambda example: len(example[0]) // 16)
    batches = [examples[start : start + size] for start in range(0, len(examples), size)]
    draw.shuffle(batches)
    return batches


def _loss(network: Any, batch: Sequence[Example]) -> Any:
    ids, targets = zip(*batch, strict=True)
    attend = stack([[1] * len(own) for own in ids])
    with torch.autocast(device(), torch.bfloat16, enabled=_half_precision()):
        return network(
            input_ids=stack(ids), attention_mask=attend, labels=stack(targets, IGNORED)
        ).loss


def fit(
    title: str,
    network: Any,
    examples: Callable[[random.Random], list[Example]],
    schedule: Schedule,
    saved: Path,
    seed: int,
    evaluate: Callable[[], dict[str, float]] | None = None,
) -> Curve:
    """Trains in place, and gives each epoch's loss and scores.

    The state is saved after each epoch, and an epoch's randomness depends only on its number, so
    a resumed run ends as an unbroken one would. With `evaluate`, the best epoch by F1 is kept.
    """
    network.to(device())
    optimiser = torch.optim.AdamW(
        network.parameters(), weight_decay=schedule.weight_decay, fused=True
    )
    curve: Curve = []
    best = None
    if saved.exists():
        state = torch.load(saved, map_location=device(), weights_only=True)
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        curve, best = state["curve"], state["best"]
        log.info(f"{title}: resuming after epoch {len(curve)}")
    while len(curve) < schedule.epochs and not _stalled(curve, schedule.patience):
        started, epoch = time.monotonic(), len(curve)
        draw = random.Random(f"{seed}:{epoch}")
        torch.manual_seed(draw.getrandbits(32))
        batches = _batches(examples(draw), schedule.batch_size, draw)
        network.train()
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / schedule.epochs
            rate = min(done / max(schedule.warmup, 1e-9), (1 - done) / (1 - schedule.warmup + 1e-9))
            optimiser.param_groups[0]["lr"] = schedule.learning_rate * rate
            loss = _loss(network, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        network.eval()
        curve.append({"loss": total / max(len(batches), 1)} | (evaluate() if evaluate else {}))
        if evaluate and best_epoch(curve) == len(curve):
            best = copy.deepcopy(network.state_dict())
        with atomic(saved, private=True) as file:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"curve": curve, "best": best}, file)
        scores = ", ".join(f"{name} {value:.3f}" for name, value in curve[-1].items())
        left = (time.monotonic() - started) * (schedule.epochs - len(curve))
        log.info(f"{title}: epoch {len(curve)}/{schedule.epochs}, {scores}, ETA {clock(left)}")
    if best is not None:
        network.load_state_dict(best)
    network.eval()
    return curve


def best_epoch(curve: Curve) -> int:
    """Counted from 1. Of equals, the last."""
    return max(range(len(curve)), key=lambda index: (curve[index].get("f1", 0), index)) + 1


def _stalled(curve: Curve, patience: int | None) -> bool:
    return bool(patience and curve and len(curve) - best_epoch(curve) >= patience)
