"""The generator's matters and news, as corpora."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from maskproof.core.settings import component
from maskproof.data.invented import draft
from maskproof.data.invented.cast import LEVELS
from maskproof.data.invented.writer import Writer
from maskproof.data.rows import Row

Level = Annotated[int, Field(ge=0, lt=len(LEVELS))]
# However few matters there are, the news covers this many, so that a search has a choice to make.
_LEAST_MATTERS_IN_NEWS = 24


def matter_name(number: int) -> str:
    return f"m{number + 1:02}"


@component
class Matters:
    """Invented legal matters, of eight documents and sixteen questions each.

    The alias `levels` take turns. `padding` adds that many paragraphs of distractors to each
    document, and `mess` is the share of short names written in capitals, in lower case or across a
    line break. The `held_out` book has names and templates on which nothing was tuned.
    """

    matters: Annotated[int, Field(ge=1)] = 4
    seed: int = 0
    levels: Annotated[tuple[Level, ...], Field(min_length=1)] = (0, 1, 2, 3)
    padding: Annotated[int, Field(ge=0)] = 0
    mess: Annotated[float, Field(ge=0, le=1)] = 0.0
    book: Literal["templates", "held_out"] = "templates"
    name: str = "invented"
    public: bool = True

    def writer(self, number: int) -> Writer:
        level = self.levels[number % len(self.levels)]
        return Writer(self.seed, number, level, self.book, self.padding, self.mess)

    def documents(self, number: int) -> list[dict[str, Any]]:
        """One matter's documents, in the input format. Matters count from 0."""
        writer = self.writer(number)
        return draft.rows(matter_name(number), writer.matter(), writer.cast, writer.level)

    def rows(self) -> Iterator[Row]:
        for number in range(self.matters):
            for fields in self.documents(number):
                yield Row(f"invented matter {number + 1}", fields)

    @property
    def background(self) -> "News":
        return News(self)


@component
class News:
    """Articles about the matters' people, among as many again about people from other matters.

    Like real news, they do not say whom they are about, and leave some people out: the lawyers.
    """

    of: Matters
    name: str = "invented news"
    public: bool = True

    def rows(self) -> Iterator[Row]:
        for number in range(max(2 * self.of.matters, _LEAST_MATTERS_IN_NEWS)):
            writer = self.of.writer(number)
            # Writing the matter draws the facts that its news repeats.
            writer.matter()
            for text in writer.news().values():
                fields = {"text": draft.written_out(text, writer.cast)}
                yield Row(f"invented news {number + 1}", fields)
