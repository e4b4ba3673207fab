"""`maskproof review`: the page, its export, and the size of a sample."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.commands.terminal import flag, say, split, warn
from maskproof.core.errors import SettingError

if TYPE_CHECKING:
    from maskproof.review.desk import Desk

_USAGE = (
    "Usage: maskproof review RUN [corrections.path=FILE] [rate=0.01] [port=N] [browser=false] "
    "[export=FILE], or maskproof review rate=0.01 confidence=0.95 leaks=0. "
    "Shares lie between 0 and 1."
)
_OF_A_RUN = {"corrections.path": "", "rate": "", "port": "0", "browser": "true", "export": ""}
_OF_A_PLAN = {"rate": "0.01", "confidence": "0.95", "leaks": "0"}
_LEAST_RATE = 1e-6
_LAST_PORT = 65535


def review(arguments: Namespace) -> int:
    words = arguments.words
    runs, _ = split(words, _OF_A_RUN | _OF_A_PLAN)
    if len(runs) > 1:
        raise SettingError(_USAGE)
    if not runs:
        return _plan(split(words, _OF_A_PLAN)[1])
    _, settings = split(words, _OF_A_RUN)
    port = _number(settings["port"], 0, _LAST_PORT)
    browser = flag(settings, "browser")
    if not port.is_integer():
        raise SettingError(_USAGE)
    desk = _desk(runs[0], settings)
    if settings["export"]:
        return _export(desk, Path(settings["export"]).expanduser())
    return _serve(desk, int(port), browser=browser)


def _number(written: str, least: float, most: float) -> float:
    try:
        number = float(written)
    except ValueError:
        raise SettingError(_USAGE) from None
    if not least <= number <= most:
        raise SettingError(_USAGE)
    return number


def _plan(settings: dict[str, str]) -> int:
    from maskproof.scoring.review import documents_to_review

    rate = _number(settings["rate"], _LEAST_RATE, 1)
    confidence = _number(settings["confidence"], 0, 1)
    if rate == 1 or confidence in (0, 1) or not settings["leaks"].isdecimal():
        raise SettingError(_USAGE)
    leaks = int(settings["leaks"])
    needed = documents_to_review(rate, confidence, leaks)
    advice = (
        f"Read {needed:,} documents, drawn at random. If at most {leaks} leak, "
        f"the rate is under {rate:g} with confidence {confidence:g}."
    )
    say([advice])
    return 0


def _desk(run: str, settings: dict[str, str]) -> "Desk":
    from maskproof.review.desk import Desk
    from maskproof.store.location import DiskLocation, locate
    from maskproof.store.run_folder import open_run

    rate = _number(settings["rate"], 0, 1) if settings["rate"] else None
    file = settings["corrections.path"]
    # The copy of a remote run is deleted when the command ends, and decisions would go with it.
    if not isinstance(locate(file or run), DiskLocation):
        raise SettingError("Decisions are saved on this machine. Give corrections.path=FILE.")
    desk = Desk(open_run(run), Path(file) if file else None, rate)
    if desk.log.torn:
        warn(f"Lines that a crash cut short, and that are left out: {desk.log.torn:,}.")
    return desk


def _export(desk: "Desk", path: Path) -> int:
    from maskproof.review.export import export

    written, left_out = export(desk, path)
    say(
        [f"{written:,} exported, with their names. Train on them: maskproof train data.path={path}"]
    )
    if left_out:
        warn(f"{left_out:,} left out, as each has a leak that is not masked.")
    return 0


def _serve(desk: "Desk", port: int, *, browser: bool) -> int:
    import threading
    import webbrowser

    from maskproof.review.server import ReviewServer

    with ReviewServer(desk, port) as server:
        say(
            [
                f"Review at {server.address}",
                "Keep that address to yourself: it shows the original text. Ctrl-C stops the page.",
                f"Each decision is saved at once. To apply them: corrections.path={desk.log.path}",
            ]
        )
        if browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
