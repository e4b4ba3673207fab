"""The words that stand around a name: titles before it, particles in it and suffixes after it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Title:
    """A word that stands before a name.

    `kind`: a *plain* title says at most a sex, and a *courtesy* is another such form of address.
    A *rank* narrows a search for the person, so it is masked with the name. An *office* is a post.
    `cue`: whether a capitalised word after it is *surely* a name, or only *maybe* ("Justice
    Committee"). With neither, no rule looks for a name there.
    `abbreviated`: it is commonly written with a full stop, which then ends no sentence.
    `common`: nearly every judgment has it.
    """

    written: str
    kind: Literal["plain", "courtesy", "rank", "office"]
    sex: Literal["m", "f", ""] = ""
    cue: Literal["surely", "maybe", ""] = ""
    abbreviated: bool = False
    common: bool = False

    @property
    def folded(self) -> str:
        return self.written.lower()


@dataclass(frozen=True)
class Suffix:
    """A word that follows a name.

    `generation` tells a son from his father, and is the same for two spellings of one suffix.
    `abbreviated` is as for a title.
    """

    written: str
    kind: Literal["word", "numeral", "qualification"]
    generation: str = ""
    abbreviated: bool = False

    @property
    def folded(self) -> str:
        return self.written.lower()


_TITLES = (
    Title("Mr", "plain", "m", cue="surely", abbreviated=True, common=True),
    Title("Mrs", "plain", "f", cue="surely", abbreviated=True, common=True),
    Title("Ms", "plain", "f", cue="surely", abbreviated=True, common=True),
    Title("Mx", "plain", cue="surely"),
    Title("Mister", "courtesy", "m"),
    Title("Messrs", "courtesy", cue="surely"),
    Title("Madam", "courtesy", "f"),
    Title("Herr", "courtesy", "m"),
    Title("Frau", "courtesy", "f"),
    Title("Monsieur", "courtesy", "m"),
    Title("Madame", "courtesy", "f"),
    Title("Mme", "courtesy", "f", cue="surely"),
    Title("Mlle", "courtesy", "f", cue="surely"),
    Title("Shri", "courtesy", cue="surely"),
    Title("Sri", "courtesy"),
    Title("Smt", "courtesy", "f", cue="surely"),
    Title("Hon", "courtesy"),
    Title("Miss", "rank", "f", cue="surely"),
    Title("Dr", "rank", cue="surely", abbreviated=True, common=True),
    Title("Prof", "rank", cue="surely", abbreviated=True),
    Title("Professor", "rank", cue="surely"),
    Title("Rev", "rank", cue="surely"),
    Title("Sir", "rank", "m", cue="surely"),
    Title("Dame", "rank", "f", cue="surely"),
    Title("Lord", "rank", "m", cue="maybe"),
    Title("Lady", "rank", "f", cue="maybe"),
    Title("Doctor", "office"),
    Title("Reverend", "office"),
    Title("Judge", "office", cue="maybe"),
    Title("Justice", "office", cue="maybe"),
    Title("Magistrate", "office", cue="maybe"),
    Title("Sgt", "office", cue="surely"),
    Title("Sergeant", "office", cue="maybe"),
    Title("Constable", "office", cue="maybe"),
    Title("Inspector", "office", cue="maybe"),
    Title("Detective", "office", cue="maybe"),
    Title("Officer", "office"),
    Title("Capt", "office"),
    Title("Captain", "office", cue="maybe"),
    Title("Col", "office"),
    Title("Colonel", "office"),
    Title("Lt", "office"),
    Title("Lieutenant", "office"),
)
_SUFFIXES = (
    Suffix("Jr", "word", "jr", abbreviated=True),
    Suffix("Jnr", "word", "jr"),
    Suffix("Sr", "word", "sr", abbreviated=True),
    Suffix("Snr", "word", "sr"),
    Suffix("II", "numeral", "ii"),
    Suffix("III", "numeral", "iii"),
    Suffix("IV", "numeral", "iv"),
    *(Suffix(written, "numeral") for written in "VI VII VIII IX XI XII".split()),
    *(Suffix(written, "qualification") for written in "Esq QC KC PhD MD".split()),
)

# Folded, to be looked up.
TITLES = frozenset(title.folded for title in _TITLES)
MALE_TITLES = frozenset(title.folded for title in _TITLES if title.sex == "m")
FEMALE_TITLES = frozenset(title.folded for title in _TITLES if title.sex == "f")
PLAIN_TITLES = frozenset(
    title.folded for title in _TITLES if title.kind == "plain" and title.common
)
MARRIED_TITLE = "mrs"
SUFFIXES = frozenset(suffix.folded for suffix in _SUFFIXES)
GENERATIONS = {suffix.folded: suffix.generation for suffix in _SUFFIXES if suffix.generation}
# Particles that are not also English words, and so are surely part of the name beside them.
FOREIGN_PARTICLES = frozenset(
    """de del della di da das do dos du des la le les van von der den ter ten zu zur af av
    al el bin bint ibn ben""".split()
)
PARTICLES = FOREIGN_PARTICLES | {"of", "the", "and"}

# As written, for patterns.
PLAIN = tuple(title.written for title in _TITLES if title.kind == "plain")
RANKS = tuple(title.written for title in _TITLES if title.kind == "rank")
COMMON = tuple(title.written for title in _TITLES if title.common)
SURE_CUES = tuple(title.written for title in _TITLES if title.cue == "surely")
UNSURE_CUES = tuple(title.written for title in _TITLES if title.cue == "maybe")
# Their names may go on with a place: Lord Rodger of Earlsferry.
PEERS = ("Lord", "Lady", "Baron", "Baroness")
WORD_SUFFIXES = tuple(suffix.written for suffix in _SUFFIXES if suffix.kind == "word")
DOTTED_SUFFIXES = tuple(suffix.written for suffix in _SUFFIXES if suffix.abbreviated)
NUMERAL_SUFFIXES = tuple(
    suffix.written for suffix in _SUFFIXES if suffix.kind == "numeral" and suffix.generation
)

_DOTTED_TITLES = tuple(title.written for title in _TITLES if title.abbreviated)
_OTHER_ABBREVIATIONS = ("St", "[Nn]os?", "[Aa]rt", "vs", "Abs")
_INITIAL = r"\p{L}"
# An alternation of all that a full stop may follow without ending a sentence.
ABBREVIATIONS = "|".join((_INITIAL, *_DOTTED_TITLES, *DOTTED_SUFFIXES, *_OTHER_ABBREVIATIONS))
