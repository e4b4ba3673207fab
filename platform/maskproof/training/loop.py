"""The training loop that both adaptation and fine-tuning use."""

import copy
import logging
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from maskproof.core.progress import clock
from maskproof.models.network import attention_mask, device, padded
from maskproof.store.files import atomic
from maskproof.training.recipe import Schedule

log = logging.getLogger("maskproof")
# The target of a token from which nothing is learnt.
IGNORED = -100
# Each window opens with one special token, and closes with another.
SPECIAL_TOKENS = 2
# Examples within this many tokens of each other count as of like length.
_LENGTH_BAND = 16
_LARGEST_GRADIENT_NORM = 1.0
# Keeps a warm-up of none or all of the schedule from dividing by zero.
_TINY = 1e-9
# Each epoch's loss and scores.
Curve = list[dict[str, float]]


class Example(NamedTuple):
    """Token ids, and the target of each."""

    ids: list[int]
    targets: list[int]


def _half_precision() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported())
    # Without these instructions, bfloat16 is emulated and many times slower.
    return bool(torch.cpu._is_avx512_bf16_supported())


def _batches(examples: list[Example], size: int, draw: random.Random) -> list[list[Example]]:
    """Shuffled batches of like length, since padding costs as much as text."""
    draw.shuffle(examples)
    examples.sort(key=lambda example: len(example.ids) // _LENGTH_BAND)
    batches = [examples[start : start + size] for start in range(0, len(examples), size)]
    draw.shuffle(batches)
    return batches


def _loss(network: Any, batch: Sequence[Example]) -> Any:
    ids, targets = zip(*batch, strict=True)
    with torch.autocast(device(), torch.bfloat16, enabled=_half_precision()):
        output = network(
            input_ids=padded(ids),
            attention_mask=attention_mask(ids),
            labels=padded(targets, IGNORED),
        )
    return output.loss


def _learning_rate(schedule: Schedule, progress: float) -> float:
    """Rises from nothing over the warm-up, and falls back by the end. `progress` runs from 0 to 1."""
    rising = progress / max(schedule.warmup, _TINY)
    falling = (1 - progress) / (1 - schedule.warmup + _TINY)
    return schedule.learning_rate * min(rising, falling)


def _train_epoch(
    network: Any, optimiser: Any, batches: list[list[Example]], schedule: Schedule, epoch: int
) -> float:
    """Gives the mean loss. Epochs count from 0."""
    network.train()
    total_loss = 0.0
    for step, batch in enumerate(batches):
        progress = (epoch + (step + 0.5) / len(batches)) / schedule.epochs
        optimiser.param_groups[0]["lr"] = _learning_rate(schedule, progress)
        loss = _loss(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), _LARGEST_GRADIENT_NORM)
        optimiser.step()
        optimiser.zero_grad()
        total_loss += loss.item()
    network.eval()
    return total_loss / max(len(batches), 1)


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
    best_weights = None
    if saved.exists():
        state = torch.load(saved, map_location=device(), weights_only=True)
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        curve = state["curve"]
        best_weights = state["best"]
        log.info(f"{title}: resuming after epoch {len(curve)}")

    while len(curve) < schedule.epochs and not _stalled(curve, schedule.patience):
        started = time.monotonic()
        epoch = len(curve)
        draw = random.Random(f"{seed}:{epoch}")
        torch.manual_seed(draw.getrandbits(32))
        batches = _batches(examples(draw), schedule.batch_size, draw)
        curve.append({"loss": _train_epoch(network, optimiser, batches, schedule, epoch)})
        if evaluate:
            curve[-1].update(evaluate())
            if best_epoch(curve) == len(curve):
                best_weights = copy.deepcopy(network.state_dict())
        state = {
            "network": network.state_dict(),
            "optimiser": optimiser.state_dict(),
            "curve": curve,
            "best": best_weights,
        }
        with atomic(saved, private=True) as file:
            torch.save(state, file)
        _log_epoch(title, curve, schedule.epochs, seconds=time.monotonic() - started)

    if best_weights is not None:
        network.load_state_dict(best_weights)
    network.eval()
    return curve


def _log_epoch(title: str, curve: Curve, epochs: int, seconds: float) -> None:
    scores = ", ".join(f"{name} {value:.3f}" for name, value in curve[-1].items())
    seconds_left = seconds * (epochs - len(curve))
    log.info(f"{title}: epoch {len(curve)}/{epochs}, {scores}, ETA {clock(seconds_left)}")


def best_epoch(curve: Curve) -> int:
    """The epoch with the best F1, counted from 1. Of equals, the last."""
    _, epoch = max((scores.get("f1", 0), epoch) for epoch, scores in enumerate(curve, 1))
    return epoch


def _stalled(curve: Curve, patience: int | None) -> bool:
    if patience is None or not curve:
        return False
    return len(curve) - best_epoch(curve) >= patience
