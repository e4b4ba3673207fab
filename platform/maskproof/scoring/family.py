"""What is declared about a metric, and how a stored key is traced to its declaration."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

_FIELD = re.compile(r"\{\w+\}")


class Kind(Enum):
    """What sort of number a metric is. That decides its interval, and how it is printed."""

    RATE = auto()
    MEAN = auto()
    PAIRED_CHANGE = auto()
    COUNT = auto()
    SPEED = auto()

    @property
    def is_sampled(self) -> bool:
        """Whether its interval means something. A count is exact, and a speed is the machine's."""
        return self not in (Kind.COUNT, Kind.SPEED)


class Direction(Enum):
    HIGHER = auto()
    LOWER = auto()


class Topic(Enum):
    LEAK = auto()
    NER = auto()
    SWAP = auto()
    RISK = auto()
    REID = auto()
    HARDEN = auto()
    UTILITY = auto()
    READABILITY = auto()
    RUN = auto()
    UNKNOWN = auto()


class Standing(Enum):
    """How prominently a metric is shown."""

    # In the table of figures, in comparisons and in Prometheus.
    HEADLINE = auto()
    # In MLflow with the ends of its interval, as a headline is.
    SECONDARY = auto()
    # In the summary, and in MLflow by its value alone.
    DETAIL = auto()
    # Only in `scores.parquet`. Another metric is worked out from it.
    WORKING = auto()


class Table(Enum):
    """The tables that break metrics down, by title, in the order in which they are shown."""

    ENTITY_TYPE = "By type of entity"
    ERROR = "Kinds of error"
    LENGTH = "By length of document"
    QUESTION_TYPE = "By type of question"
    SLICE = "By slice"


@dataclass(frozen=True)
class Breakdown:
    """The column of a table that a family fills. The field in each key names its row."""

    table: Table
    column: str


@dataclass(frozen=True, eq=False)
class Family:
    """One metric, or several that differ only in the fields of a template.

    `key` is the stored key, or a template such as `reid/{attempt}/top1`. `better` is None where
    neither direction is. A `vital` metric is a safety figure: a run that lacks it is worse than
    one that has it.
    """

    key: str
    label: str
    topic: Topic
    kind: Kind = Kind.RATE
    better: Direction | None = None
    standing: Standing = Standing.HEADLINE
    vital: bool = False
    breakdown: Breakdown | None = None

    # Scoring asks for the same few keys millions of times, and families are never freed.
    @cache  # noqa: B019
    def of(self, *fields: str) -> str:
        """The stored key, with the template's fields filled in order."""
        return _FIELD.sub("{}", self.key).format(*fields)

    def fields_in(self, key: str) -> tuple[str, ...] | None:
        """What `of` was given to make a key, or None if it cannot have made it."""
        match = self._pattern.fullmatch(key)
        return match.groups() if match else None

    @property
    def fixed_length(self) -> int:
        """How many characters all of its keys have in common."""
        return len(_FIELD.sub("", self.key))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        fixed_parts = map(re.escape, _FIELD.split(self.key))
        return re.compile("(.*)".join(fixed_parts), re.DOTALL)


# Lets a summary be shown even if a later release has added keys to it.
UNDECLARED = Family("", "", Topic.UNKNOWN, Kind.MEAN, standing=Standing.DETAIL)


class Catalogue:
    """Families, in the order in which they were declared and are shown."""

    def __init__(self) -> None:
        self.families: list[Family] = []

    def declare(self, family: Family) -> Family:
        self.families.append(family)
        return family

    def family_of(self, key: str) -> Family:
        """The declaration of a stored key. Of several that fit, the most specific is taken."""
        fitting = [family for family in self.families if family.fields_in(key) is not None]
        return max(fitting, key=lambda family: family.fixed_length, default=UNDECLARED)

    def headlines(self, *topics: Topic) -> list[Family]:
        """The headline metrics of some topics or, with none given, of all."""
        headlines = [family for family in self.families if family.standing is Standing.HEADLINE]
        if not topics:
            return headlines
        return [family for family in headlines if family.topic in topics]
