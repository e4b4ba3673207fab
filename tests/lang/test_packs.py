"""Every pack says something about every topic, and is loaded only when a text needs it."""

import dataclasses
import importlib
import pkgutil
import re
import subprocess
import sys

from maskproof.lang import topics
from maskproof.lang.packs import LANGUAGES, load, pack_for
from support import slow


def test_every_pack_has_every_topic():
    for file in pkgutil.iter_modules(topics.__path__):
        module = importlib.import_module(f"{topics.__name__}.{file.name}")
        declared = tuple(filter(dataclasses.is_dataclass, vars(module).values()))
        own = next(shape for shape in declared if shape.__module__ == module.__name__)
        for language in LANGUAGES:
            assert isinstance(load(own, language), declared), (file.name, language)


def test_a_regional_code_gets_its_language_and_an_unknown_one_gets_english():
    assert [pack_for(code) for code in ("pt-BR", "DE_ch", "nl", "")] == ["pt", "de", "en", "en"]


@slow
def test_anonymising_a_page_of_english_loads_no_other_languages_words():
    script = (
        "import sys, maskproof; "
        "maskproof.anonymize_text('Mrs Orla Venn was paid $40 by Ivo Strand on 3 May 2021.'); "
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    # Foreign dates, streets and ids stand in English text too, so every pack's are looked for.
    packs = re.findall(r"lang\.(\w\w)\.(?!dates|addresses|codes|fields)", loaded.stdout.decode())
    assert set(packs) == {"en"}
