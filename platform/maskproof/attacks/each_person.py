"""The steps that show an attacker a close-up of each person, and nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.attacks.attacker import CLOSE_UPS, KNOWN, Attacker, Scene
from maskproof.attacks.close_up import SIZE, CloseUps, Place
from maskproof.attacks.telling import tells_about
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.step import PEOPLE
from maskproof.core.trust import require_clearance
from maskproof.core.types import Attempt, Failure, Known, Record
from maskproof.leaks.align import alignment_of
from maskproof.names.naming import names_person
from maskproof.names.subject import subject_mentions
from maskproof.search.retriever import Retriever

# A document's close-ups, or the attempts on them, by the number of the person in `people`.
Texts = dict[int, str]
Attempts = dict[int, Attempt]


@dataclass(frozen=True)
class AttackEachPerson:
    """Runs an attacker on the text around each person's stand-in, in the release or the base.

    `attempt` is the name of its try at the whole of that version. People are passed over if the
    step `known` has shown that this attacker cannot name them. With `points`, the person's
    stand-in is written `<mask>`, which is how a model is told whom to name.
    """

    attempt: str
    attacker: Attacker
    version: Version
    background: Retriever | None = None
    known: str | None = None
    points: bool = False

    @property
    def name(self) -> str:
        return self.attempt + CLOSE_UPS

    @property
    def inputs(self) -> tuple[str, ...]:
        return (*self.version.inputs, PEOPLE, *([self.known] if self.known else []))

    @property
    def needs(self) -> Needs:
        return needs_of(self.attacker, self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        texts = [self._close_ups(record) for record in records]
        attacked = []
        for record, result in zip(
            records, _ask(self.attacker, texts, Scene(self.background)), strict=True
        ):
            if isinstance(result, Failure):
                attacked.append(replace(record, failures={self.name: result}))
            else:
                attacked.append(replace(record, close_ups={self.attempt: _first_picks(result)}))
        return attacked

    def _close_ups(self, record: Record) -> Texts:
        numbers = list(range(len(record.people or ())))
        if self.known:
            numbers = [n for n in numbers if record.known[self.known][n].worth_asking]
        return close_ups_to_attack(record, self.version, numbers, points=self.points)


def close_ups_to_attack(
    record: Record, version: Version, numbers: Sequence[int], *, points: bool = False
) -> Texts:
    """Those of some people's close-ups that would not just repeat the attack on the whole text."""
    whole = shown(record, version).text
    if len(record.people or ()) == 1 and len(whole) <= SIZE:
        return {}
    texts = released_close_ups(record, version, numbers, points=points)
    return {number: text for number, text in texts.items() if text not in ("", whole.strip())}


def released_close_ups(
    record: Record, version: Version, numbers: Sequence[int], *, points: bool = False
) -> Texts:
    """The close-ups of some of a record's people, in the release or the base."""
    if not numbers:
        return {}
    release = shown(record, version)
    alignment = alignment_of(record.document.text, release)
    moved: Callable[[int], int] = alignment.offsets.in_edited
    stand_ins: list[list[Place]] = []
    places: list[list[Place]] = []
    masked = Coverage((mask.start, mask.end) for mask in alignment.masks)
    for person in record.people or ():
        mentions = Coverage(person.mentions)
        pairs = zip(alignment.masks, alignment.places, strict=True)
        stand_ins.append([place for mask, place in pairs if mentions.touches(mask.start, mask.end)])
        left = [
            (moved(start), moved(end)) for start, end in mentions if not masked.touches(start, end)
        ]
        places.append(sorted([*stand_ins[-1], *left]))
    close_ups = CloseUps(release.text, places)
    return {number: close_ups.of(number, stand_ins[number] if points else ()) for number in numbers}


@dataclass(frozen=True)
class AskWhoIsKnown:
    """A control for each person, on the original: could this attacker know them at all?

    A model must name them with only their name hidden, since copying a name shows no ability. One
    that `searches` text which the judge cannot see is shown the name, and must come back with a
    passage that tells something about them.
    """

    attacker_name: str
    attacker: Attacker
    searches: bool = False
    inputs: tuple[str, ...] = (PEOPLE,)

    @property
    def name(self) -> str:
        return self.attacker_name + KNOWN

    @property
    def needs(self) -> Needs:
        return needs_of(self.attacker)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        texts = [self._close_ups(record) for record in records]
        results = _ask(self.attacker, texts, Scene(masked=not self.searches))
        asked = []
        for record, of_record, result in zip(records, texts, results, strict=True):
            if isinstance(result, Failure):
                asked.append(replace(record, failures={self.name: result}))
                continue
            known = tuple(
                self._known(person.name, of_record[number], result[number])
                for number, person in enumerate(record.people or ())
            )
            close_ups = {self.name: _first_picks(result)}
            asked.append(replace(record, known={self.name: known}, close_ups=close_ups))
        return asked

    def _close_ups(self, record: Record) -> Texts:
        text = record.document.text
        people = record.people or ()
        close_ups = CloseUps(text, [person.mentions for person in people])
        texts = {}
        for number, person in enumerate(people):
            hidden: list[Place] = []
            if not self.searches:
                # A relative's surname, or an e-mail address, would give the name away too.
                traces = subject_mentions(text, [person.name])
                hidden = [*person.mentions, *((span.start, span.end) for span in traces)]
            # A subject whom the text never names has no close-up, and nothing to hide.
            texts[number] = close_ups.of(number, hidden) or text[:SIZE]
        return texts

    def _known(self, name: str, text: str, attempt: Attempt) -> Known:
        if self.searches:
            tested = bool(tells_about(name, attempt.first_text)) or any(
                tells_about(name, item.passage, item.guess) for item in attempt.evidence
            )
            chance = 1 / attempt.pool if attempt.pool else 0.0
            return Known(tested, worth_asking=True, chance=chance)
        named = any(names_person(guess, name) for guess in attempt.guesses[:1])
        tested = named and not names_person(text, name)
        return Known(tested, worth_asking=named)


def _ask(attacker: Attacker, texts: list[Texts], scene: Scene) -> list[Attempts | Failure]:
    """Asks about a batch's texts at once, and about equal ones once. One failure fails a document."""
    distinct = list(dict.fromkeys(text for of_record in texts for text in of_record.values()))
    require_clearance(attacker)
    replies = dict(zip(distinct, attacker.attack(distinct, scene), strict=True)) if distinct else {}
    results: list[Attempts | Failure] = []
    for of_record in texts:
        given = {number: replies[text] for number, text in of_record.items()}
        failure = next((reply for reply in given.values() if isinstance(reply, Failure)), None)
        attempts = {number: reply for number, reply in given.items() if isinstance(reply, Attempt)}
        results.append(failure or attempts)
    return results


def _first_picks(attempts: Attempts) -> Attempts:
    """Without the runners-up's passages and scores, which would make a record many times larger."""
    return {
        number: replace(attempt, evidence=attempt.evidence[:1], candidates=())
        for number, attempt in attempts.items()
    }
