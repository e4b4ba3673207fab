"""The environment under which a Ray of our own stays on loopback and calls nobody."""

import os
import secrets
import site
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from maskproof.store.files import cache_root

_CLUSTER_FILE = "ray_bootstrap_config.yaml"


@contextmanager
def ray_home() -> Iterator[dict[str, str]]:
    """Gives the variables to start Ray under. Its home lasts until the block ends.

    Ray probes cloud metadata addresses unless its home holds a cluster file, and it writes a
    token there too, so it gets a home of its own. All else in the user's is linked into it, so that
    workers still find `~/.aws` or a model under `~`.
    """
    with tempfile.TemporaryDirectory(prefix="maskproof-ray-") as home:
        Path(home, _CLUSTER_FILE).write_text("{}")
        _link_the_rest(Path(home))
        cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
        yield {
            "HOME": home,
            "USERPROFILE": home,
            "PYTHONUSERBASE": site.getuserbase(),
            "XDG_CACHE_HOME": cache,
            "MASKPROOF_CACHE": str(cache_root()),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_AUTH_MODE": "token",
            **quiet(),
            "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(32),
        }


def quiet() -> dict[str, str]:
    """Without this, each of Ray Data's actors causes a long notice about its own arguments."""
    return {"RAY_BACKEND_LOG_LEVEL": os.environ.get("RAY_BACKEND_LOG_LEVEL", "fatal")}


def _link_the_rest(home: Path) -> None:
    for entry in Path.home().glob("*"):
        if entry.name not in (_CLUSTER_FILE, ".ray"):
            # Windows lets only some users make links.
            with suppress(OSError):
                (home / entry.name).symlink_to(entry, target_is_directory=entry.is_dir())


@contextmanager
def environment(values: dict[str, str]) -> Iterator[None]:
    """Sets variables for a block, so that only the processes started in it get them."""
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
