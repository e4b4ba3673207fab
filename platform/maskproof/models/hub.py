"""Finds a model's files, and keeps what is converted from them."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from maskproof.core.errors import MaskproofError, ModelError
from maskproof.core.settings import component, digest
from maskproof.store.files import cache_root, filled_once

_LONGEST_REASON = 300


@dataclass(frozen=True)
class Checkpoint:
    """A hub id at one commit, or a folder with its content's hash as the revision."""

    name: str
    revision: str
    config: dict[str, Any]
    local: bool

    @property
    def pin(self) -> dict[str, Any]:
        """Arguments that hold `from_pretrained` to this revision."""
        return {} if self.local else {"revision": self.revision}

    def text(self, name: str) -> str:
        """A small file of the model's, or nothing if it has none."""
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import EntryNotFoundError

        try:
            if self.local:
                return Path(self.name, name).read_text(encoding="utf-8")
            return Path(hf_hub_download(self.name, name, **self.pin)).read_text(encoding="utf-8")
        except (FileNotFoundError, EntryNotFoundError):
            return ""


@component
class HubModel:
    """A part that runs one model, named by its hub id or its folder."""

    name: str

    @property
    def revision(self) -> str:
        return checkpoint(self.name).revision


def checkpoint(name: str) -> Checkpoint:
    """Resolves a model without its weights. A cached one is used as it is, with no call out."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return _on_hub(name)
    if not (folder / "config.json").is_file():
        raise ModelError(f"{name} has no config.json. Give a Hugging Face model folder.")
    # A sentence-transformers model keeps its later layers in folders such as 1_Pooling.
    paths = [*folder.iterdir(), *folder.glob("[0-9]_*/*")]
    files = sorted(path for path in paths if path.is_file())
    dated_files = tuple((path, path.stat().st_mtime_ns) for path in files)
    config = json.loads((folder / "config.json").read_bytes())
    return Checkpoint(str(folder.resolve()), _content_hash(dated_files), config, local=True)


@cache
def _content_hash(dated_files: tuple[tuple[Path, int], ...]) -> str:
    """Each file comes with the time of its last change, so that a changed one is hashed again."""
    hashes = []
    for path, _ in dated_files:
        with path.open("rb") as file:
            hashes.append(hashlib.file_digest(file, "sha256").hexdigest())
    return digest(hashes)


@cache
def _on_hub(name: str) -> Checkpoint:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, "config.json")
        path = Path(cached if isinstance(cached, str) else hf_hub_download(name, "config.json"))
    except Exception as error:
        raise ModelError(
            f"The model {name} is not a folder, and could not be fetched from the hub "
            f"({type(error).__name__}). Check its name, and your network or HF_TOKEN."
        ) from None
    # The cache keeps each commit's files in a folder named for it.
    return Checkpoint(name, path.parent.name, json.loads(path.read_bytes()), local=False)


@contextmanager
def loading(name: str) -> Iterator[None]:
    """A model that cannot load stops the run: no document could be scored without it."""
    try:
        yield
    except MaskproofError:
        raise
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:_LONGEST_REASON]
        raise ModelError(
            f"The model {name} did not load: {type(error).__name__}: {reason}"
        ) from error


def converted(model: Checkpoint, recipe: str, convert: Callable[[Path], None]) -> Path:
    """The folder that `convert` fills, made once for each machine however many workers ask."""
    return filled_once(cache_root() / f"{recipe}-{digest(model.revision, model.config)}", convert)


def threads() -> int:
    """Cores for one model. Ray sets OMP_NUM_THREADS to each actor's share."""
    return int(os.environ.get("OMP_NUM_THREADS") or 0) or cores()


def cores() -> int:
    """The cores that this process may use. Only Linux can hold it to some of the machine's."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
