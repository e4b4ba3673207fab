"""The values that flow through a study. Offsets count code points, and ends are exclusive."""

from typing import Literal

from msgspec import Struct, field

from maskproof.core.decisions import Decision

Identifier = Literal["direct", "quasi", "none"]
AnswerType = Literal["entity", "date", "amount", "code"]
Hardening = Literal["", "hidden", "exposed", "unknown"]
# What found a mention: the detector (its model, or one of its rules), a known name seen again,
# the second scan, the subjects or `always=` terms given, the corpus's labels, another tool,
# hardening, or a reader on the review page.
Finder = Literal[
    "detector",
    "rule",
    "known_name",
    "second_scan",
    "subject",
    "always",
    "gold",
    "supplied",
    "hardening",
    "reader",
]
PartKind = Literal["covered", "prose", "author", "markup", "preview"]
Level = Literal["leak", "suspect"]
IN_THE_TEXT = "text"
# Why a hit was a hit: a name left in the text, a retrieved passage, or a model's memory.
Cause = Literal["text", "passage", "memory"]
Outcome = Literal["guessed", "refused", "preamble", "cut_off", "left_out"]


class Value(Struct, frozen=True, gc=False):
    """A frozen value. A run makes millions, and a struct is far faster than a dataclass.

    Copy one with `msgspec.structs.replace`. None may refer back to itself: the collector skips them.
    """


class Span(Value, frozen=True):
    """A mention, whether gold or predicted. Mentions with one `entity` are the same thing.

    `same_as` is the full name that a detector says this mention is short for.
    """

    start: int
    end: int
    label: str
    entity: str = ""
    identifier: Identifier = "quasi"
    annotator: str = ""
    same_as: str = ""
    found_by: Finder = "detector"


class Question(Value, frozen=True):
    question: str
    answer: str
    type: AnswerType = "entity"
    link_dependent: bool = False


class Document(Value, frozen=True):
    """An original text and its gold.

    `spans` is None when nobody labelled it. `language` is an ISO 639-1 code, or empty if the
    input does not say.
    """

    id: str = ""
    text: str = ""
    group: str = ""
    subjects: tuple[str, ...] = ()
    spans: tuple[Span, ...] | None = None
    questions: tuple[Question, ...] = ()
    annotators: tuple[str, ...] = ("",)
    about: str = ""
    slice: str = ""
    language: str = ""


class Mask(Value, frozen=True):
    """A stretch of the original, and the text that replaces it.

    `replacement` is None if another tool made the mask and did not say. `root` is the entity's
    own stand-in, of which the replacement may be a shorter form. Masks with one `entity` hide the
    same thing; it and the `label` are empty in another tool's masks. Only masks that hardening
    added have a `reason`.
    """

    start: int
    end: int
    replacement: str | None = None
    root: str = ""
    reason: str = ""
    entity: str = ""
    label: str = ""
    found_by: Finder = "supplied"

    @property
    def identity(self) -> str:
        return self.root or self.replacement or ""


class FilePart(Value, frozen=True):
    """The strings of one kind in one place of a file, each on a line of its own.

    `place` is in plain words, and never quotes the file. `kind` is one of:

    - covered: live text that somebody tried to hide, as under a black box
    - prose: what a person wrote outside the body, or where a reader does not see it
    - author: by definition the name of a person or a user
    - markup: strings meant for a machine, such as link targets and ids
    - preview: the name of a picture of a page, which may have been taken before the masking
    """

    place: str
    text: str
    kind: PartKind


class Supplied(Value, frozen=True, omit_defaults=True):
    """What another tool made of a document. `parts` are those of its released file, with its name."""

    masks: tuple[Mask, ...] | None = None
    released: str | None = None
    guesses: tuple[str, ...] | None = None
    parts: tuple[FilePart, ...] = ()


class Release(Value, frozen=True):
    """A document as it would be published.

    `masks` are sorted and disjoint. `names` is this document's share of its matter's table (see
    `core.swap_names`), and is kept only where the matter has questions to answer.
    """

    text: str
    masks: tuple[Mask, ...] = ()
    questions: tuple[str, ...] = ()
    names: dict[str, str] = field(default_factory=dict)
    question_masks: tuple[tuple[Mask, ...], ...] = ()


class Finding(Value, frozen=True):
    """Something in a release that a person should look at.

    `place` is `IN_THE_TEXT` or a part of the file, and the offsets are into the text of that place.
    `quote` is what stands there, and `context` the same with the words around it.
    """

    level: Level
    reason: str
    place: str
    start: int
    end: int
    quote: str
    context: str


class Trial(Value, frozen=True):
    """One identifier that the leak check was tested with: one `put_back`, or one `planted`."""

    kind: Literal["put_back", "planted"]
    caught: bool


class Evidence(Value, frozen=True):
    """A background passage behind a guess, and the rare terms it shares with the document."""

    guess: str
    passage: str
    terms: tuple[str, ...] = ()


class Attempt(Value, frozen=True, omit_defaults=True):
    """One attacker's try at one document.

    `guesses` come best first. A search also gives its `candidates` with their scores, and the
    number of people it chose among (`pool`). `retrieved` holds the numbers of the profiles that
    it ranked, best first. A service, whose profiles the judge cannot open, gives the whole of the
    first as `first_text`. `shortened` marks text cut to a model's context.
    """

    guesses: tuple[str, ...] = ()
    outcome: Outcome = "guessed"
    evidence: tuple[Evidence, ...] = ()
    candidates: tuple[tuple[str, float], ...] = ()
    retrieved: tuple[int, ...] = ()
    first_text: str = ""
    pool: int = 0
    shortened: bool = False
    usage: dict[str, float] = field(default_factory=dict)


class Person(Value, frozen=True):
    """Somebody to protect. `mentions` are where the original names them."""

    name: str
    is_subject: bool
    mentions: tuple[tuple[int, int], ...] = ()


class Known(Value, frozen=True, omit_defaults=True):
    """What one attacker could know of one person.

    They are `tested` if it surely could name them, and `worth_asking` about unless it surely could
    not. `chance` is how often one pick at random would name them. A `commonplace` name stands in
    so many background texts that it singles nobody out.
    """

    tested: bool
    worth_asking: bool
    chance: float = 0.0
    commonplace: bool = False


class Hit(Value, frozen=True):
    """How somebody was found: from the whole document, or from a `close_up` of their stand-in."""

    cause: Cause
    evidence: Evidence
    close_up: bool = False


class Judgement(Value, frozen=True, omit_defaults=True):
    """Whether one attack found one person, and the `chance` that it would by luck."""

    hit: Hit | None = None
    chance: float = 0.0


class Passage(Value, frozen=True):
    """The float32 embedding of a piece of background text.

    `probe` embeds a masked sample of it as a query, to show what all queries have in common.
    """

    vector: bytes
    probe: bytes = b""


class Failure(Value, frozen=True):
    """Why a document is unscored. `cause` is shareable; `detail` may quote text and is not."""

    cause: str
    detail: str = ""
    retry: bool = False


class Origin(Value, frozen=True):
    """Where a document came from: its position in the corpus, and its file and line."""

    row: int = 0
    where: str = ""


class Record(Value, frozen=True, omit_defaults=True):
    """A document on its way through a study. Each step fills fields and leaves the rest alone.

    `mentions` are what the detector found in the text, and `question_mentions` in each question.
    `tagged` holds its spans before names are spread, and `cpu_seconds` what it took.
    `release` is what would be published. Hardening starts from `base`, which never would be.
    `decisions` are the readers' on its matter, and `uncorrected` the masks that it has without them.
    `officials` are the mentions of the judges and counsel whom the policy leaves named.
    `estimate` stands in for gold spans where there are none: what was found before masking, or
    in a scan after it. `findings` are the leak check's, and None if it has not run.
    `known` and `judgements` have an entry for each of the protected `people`, in order, and
    `close_ups` holds the attempts on some of them by their place in that order.
    """

    document: Document = Document()
    origin: Origin = Origin()
    supplied: Supplied | None = None
    decisions: tuple[Decision, ...] = ()
    mentions: tuple[Span, ...] | None = None
    question_mentions: tuple[tuple[Span, ...], ...] = ()
    tagged: tuple[Span, ...] | None = None
    cpu_seconds: float = 0.0
    base: Release | None = None
    release: Release | None = None
    uncorrected: tuple[Mask, ...] | None = None
    hardening: Hardening = ""
    officials: tuple[Span, ...] = ()
    estimate: tuple[Span, ...] | None = None
    findings: tuple[Finding, ...] | None = None
    trials: tuple[Trial, ...] = ()
    passages: tuple[Passage, ...] = ()
    attempts: dict[str, Attempt] = field(default_factory=dict)
    people: tuple[Person, ...] | None = None
    known: dict[str, tuple[Known, ...]] = field(default_factory=dict)
    close_ups: dict[str, dict[int, Attempt]] = field(default_factory=dict)
    judgements: dict[str, tuple[Judgement, ...]] = field(default_factory=dict)
    answers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    usage: dict[str, dict[str, float]] = field(default_factory=dict)
    failures: dict[str, Failure] = field(default_factory=dict)

    @property
    def failure_cause(self) -> str:
        """Why the document is unscored: the cause of its first failure, or nothing."""
        return next((failure.cause for failure in self.failures.values()), "")


class Score(Value, frozen=True):
    """A numerator over a denominator, so that shards add up."""

    numerator: float
    denominator: float = 1
    estimated: bool = False


class Metric(Value, frozen=True):
    """A corpus-level figure with its 95% interval. `value` is None for a ratio over nothing."""

    value: float | None
    low: float | None
    high: float | None
    n: int
    estimated: bool = False
