"""The anonymising pipeline. Studies, the command, Python and HTTP all release a matter by it."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial

from msgspec.structs import replace

from maskproof.anonymize.corrected import corrected_spans, unless_changed, with_remembered
from maskproof.anonymize.officials import roles_kept, without_officials
from maskproof.anonymize.policy import Policy
from maskproof.anonymize.rescan import rescan
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import Linking, SwapTable
from maskproof.anonymize.terms import terms_of, updated, with_owners, with_terms
from maskproof.core import labels
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.masks import apply
from maskproof.core.matter import by_record, mentions_of, texts_of, with_mentions
from maskproof.core.needs import Needs, needs_of
from maskproof.core.progress import Track, untracked
from maskproof.core.settings import component
from maskproof.core.step import RELEASE, each_record, skipping_failed
from maskproof.core.swap_names import share_names
from maskproof.core.types import Record, Release
from maskproof.corrections.findings import as_decided
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.detect.step import find_mentions
from maskproof.leaks.checker import Checker, language_to_check
from maskproof.leaks.reasons import MASKED_ELSEWHERE
from maskproof.leaks.secrets import secret_for


@component
class Anonymizer:
    """A detector finds mentions, a policy chooses among them, and a style writes their stand-ins.

    The detector may be left out if the policy needs none, or the records hold their mentions.
    """

    detector: Detector | GoldDetector | None
    policy: Policy
    style: Style
    second_scan: bool = True
    linking: Linking = "pipeline"

    @property
    def needs(self) -> Needs:
        return needs_of(self.detector) if self.policy.needs_detector else Needs()

    def release(
        self, matter: Sequence[Record], table: SwapTable, track: Track = untracked
    ) -> list[Record]:
        """Gives each record its release, or the failure that holds it back, and extends the table.

        Records that already hold their mentions, from saved work, are not read for them again.
        """
        records = with_remembered(matter, table)
        table.terms = updated(table.terms, terms_of(self.policy))
        policy = with_terms(self.policy, table.terms)
        if self.policy.needs_detector:
            if any(record.mentions is None for record in records):
                if self.detector is None:
                    raise SettingError("This policy needs a detector. Choose one with detector=.")
                records = find_mentions(self.detector, records, table.known(), track)
            if self.second_scan and isinstance(self.detector, Detector):
                records = skipping_failed(partial(rescan, self.detector, policy, track), records)

        subjects = list(dict.fromkeys(name for r in matter for name in r.document.subjects))
        chosen = records
        if roles := roles_kept(self.policy):
            # Whoever was masked in an earlier document stays masked.
            earlier = [known.name for known in table.known() if known.label == labels.PERSON]
            chosen = skipping_failed(partial(without_officials, roles, subjects + earlier), chosen)
        chosen = each_record(RELEASE, partial(_choose, policy, subjects, table), chosen)
        swapped = skipping_failed(partial(self._swap, table), chosen)
        return [
            unless_changed(_with_release(record, done))
            for record, done in zip(records, swapped, strict=True)
        ]

    def check(self, matter: Sequence[Record], table: SwapTable) -> list[Record]:
        """Gives each released record the leak check's findings. The table's names are secrets too."""
        released = [record for record in matter if record.release is not None]
        known = (secret_for(name.name, name.label, MASKED_ELSEWHERE) for name in table.known())
        earlier = [secret for secret in known if secret]
        checker = Checker(released, updated(table.terms, terms_of(self.policy)), earlier=earlier)
        return with_findings(checker, matter)

    def _swap(self, table: SwapTable, matter: list[Record]) -> list[Record]:
        texts = texts_of(matter)
        chosen = with_owners(texts, mentions_of(matter), table.known())
        if matter[0].decisions:
            # Decisions are about the masks that a reader saw, which must not go into the table.
            seen = deepcopy(table).swap(texts, chosen, self.style, self.linking)
            chosen = corrected_spans(matter, chosen, seen)
            matter = [replace(r, uncorrected=own) for r, own, _ in by_record(matter, seen)]
        masks = table.swap(texts, chosen, self.style, self.linking)
        releases = []
        for record, in_document, in_questions in by_record(matter, masks):
            questions = [question.question for question in record.document.questions]
            release = Release(
                text=apply(record.document.text, in_document),
                masks=in_document,
                questions=tuple(map(apply, questions, in_questions)),
                question_masks=tuple(in_questions),
            )
            releases.append(release)
        shared = share_names(releases, table.names())
        return [replace(record, release=own) for record, own in zip(matter, shared, strict=True)]


def with_findings(checker: Checker, matter: Sequence[Record]) -> list[Record]:
    """Checks each record that has a release. Readers' decisions overrule the check."""
    checked = [
        replace(record, findings=checker.findings(record, language_to_check(record)))
        if record.release is not None
        else record
        for record in matter
    ]
    return skipping_failed(as_decided, checked)


def _with_release(record: Record, swapped: Record) -> Record:
    """The record keeps all its mentions, and not only those that were chosen."""
    return replace(
        record,
        release=swapped.release,
        uncorrected=swapped.uncorrected,
        officials=swapped.officials,
        failures=swapped.failures,
    )


def _choose(policy: Policy, subjects: list[str], table: SwapTable, record: Record) -> Record:
    """The record with only the mentions that are to be masked."""
    chosen = []
    for text, mentions in zip(texts_of([record]), mentions_of([record]), strict=True):
        spans = policy.select(text, mentions, subjects)
        if table.has_invented(text[span.start : span.end] for span in spans):
            raise UnscorableError(
                "a real name here is already another person's invented name. "
                "Use a new table, or style=placeholder."
            )
        chosen.append(spans)
    return with_mentions([record], chosen)[0]
