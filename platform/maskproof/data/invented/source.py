"""The generator's matters and news, as corpora."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from maskproof.core.settings import component
from maskproof.data.invented import draft
from maskproof.data.invented.cast import LEVELS
from maskproof.data.invented.writer import Writer
from maskproof.data.rows import Row


@component
class Matters:
    """Eight documents and sixteen questions a matter. Alias levels take turns.

    `padding` adds that many paragraphs of distractors to each document, and `mess` is the share of
    short names written in capitals, in lower case or across a line break. The `held_out` book has
    names and templates on which nothing was tuned.
    """

    matters: Annotated[int, Field(ge=1)] = 4
    seed: int = 0
    levels: Annotated[
        tuple[Annotated[int, Field(ge=0, lt=len(LEVELS))], ...], Field(min_length=1)
    ] = (0, 1, 2, 3)
    padding: Annotated[int, Field(ge=0)] = 0
    mess: Annotated[float, Field(ge=0, le=1)] = 0.0
    book: Literal["templates", "held_out"] = "templates"
    name: str = "invented"
    public: bool = True

    def writer(self, number: int) -> Writer:
        return Writer(
            self.seed,
            number,
            self.levels[number % len(self.levels)],
            self.book,
            self.padding,
            self.mess,
        )

    def rows(self) -> Iterator[Row]:
        for number in range(self.matters):
            writer = self.writer(number)
            for fields in draft.rows(
                f"m{number + 1:02}", writer.matter(), writer.cast, writer.level
            ):
                yield Row(f"invented matter {number + 1}", fields)

    @property
    def background(self) -> "News":
        return News(self)


@component
class News:
    """Articles about the matters' people, among as many again about people from other matters."""

    of: Matters
    name: str = "invented news"
    public: bool = True

    def rows(self) -> Iterator[Row]:
        for number in range(max(2 * self.of.matters, 24)):
            writer = self.of.writer(number)
            writer.matter()
            for key, text in writer.news().items():
                about = writer.cast[key].forms["full"]
                fields = {"text": draft.render(text, writer.cast)[0], "about": about}
                yield Row(f"invented news {number + 1}", fields)
