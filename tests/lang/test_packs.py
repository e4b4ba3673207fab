"""Every pack says something about every topic, and is loaded only when a text needs it."""

import dataclasses
import importlib
import pkgutil

from maskproof.lang import topics
from maskproof.lang.packs import LANGUAGES, load, pack_for


def test_every_pack_has_every_topic():
    for file in pkgutil.iter_modules(topics.__path__):
        module = importlib.import_module(f"{topics.__name__}.{file.name}")
        declared = tuple(filter(dataclasses.is_dataclass, vars(module).values()))
        own = next(shape for shape in declared if shape.__module__ == module.__name__)
        for language in LANGUAGES:
            assert isinstance(load(own, language), declared), (file.name, language)


def test_a_regional_code_gets_its_language_and_an_unknown_one_gets_english():
    assert [pack_for(code) for code in ("pt-BR", "DE_ch", "nl", "")] == ["pt", "de", "en", "en"]
