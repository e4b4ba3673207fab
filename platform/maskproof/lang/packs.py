"""Loads what a language's pack says about a topic."""

import importlib
from functools import cache
from typing import Any, TypeVar

from maskproof.lang.commonest import COMMONEST_WORDS

LANGUAGES = tuple(COMMONEST_WORDS)
DEFAULT_LANGUAGE = "en"

Topic = TypeVar("Topic")


def load(topic: type[Topic], language: str) -> Topic:
    """The `WORDS` of the pack's file that is named like the file which declares `topic`.

    A language with no pack gets the English one. It is for `detect.guards` to refuse such text.
    """
    words: Topic = _words(topic.__module__, language)
    return words


@cache
def _words(declared_in: str, language: str) -> Any:
    file_name = declared_in.rpartition(".")[2]
    return importlib.import_module(f"maskproof.lang.{pack_for(language)}.{file_name}").WORDS


def pack_for(language: str) -> str:
    """The code of the pack that serves a language: `pt` for `pt-BR`, and `en` if there is none."""
    code = language.lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE
