"""Tells a court or law firm whether its anonymised documents are safe.

docs/python.md describes the public API.
"""

import importlib
from typing import TYPE_CHECKING, Any

from maskproof.core.errors import MaskproofError
from maskproof.core.offline import silence_libraries

if TYPE_CHECKING:
    from maskproof.api import anonymize_text, audit, harden_release, ner, reid, score_names, utility

__version__ = "0.1.0"
__all__ = [
    "MaskproofError",
    "anonymize_text",
    "audit",
    "harden_release",
    "ner",
    "reid",
    "score_names",
    "utility",
]

silence_libraries()


def __getattr__(name: str) -> Any:
    # Deferred, so that `maskproof --help` and Ray's workers import only what they use.
    if name in __all__:
        return getattr(importlib.import_module("maskproof.api"), name)
    raise AttributeError(f"module 'maskproof' has no attribute {name!r}")
