"""The second answer: who can be found."""

from maskproof.core.types import Cause
from maskproof.report.answers.parts import Answer, Bar, as_estimate, bars
from maskproof.report.wording import DOUBTS, attack_label, counted, percent
from maskproof.results.measured import Measurement
from maskproof.results.strongest import control_key
from maskproof.results.verdict import Doubt, RiskFinding
from maskproof.scoring import catalogue
from maskproof.scoring.guesses import CAUSES, KINDS
from maskproof.store.run_folder import Manifest

_QUESTION = "Who can be found?"
_GAPS = {
    catalogue.ATTEMPT_REFUSED: "gave no guess (a refusal, a preamble or a cut-off reply) for",
    catalogue.ATTEMPT_LEFT_OUT: "found no mask in the part that it reads, and so left out",
    catalogue.ATTEMPT_SHORTENED: "read less than the cut, to fit its model's context, for",
}


def answer(finding: RiskFinding, manifest: Manifest, metrics: dict[str, Measurement]) -> Answer:
    named = finding.named
    if not manifest.has_original:
        headline = "Unknown: with no originals, nobody can say whether a guess is right."
        return Answer(_QUESTION, finding.tone, headline, ["Give them with data.path= to attack."])
    if manifest.judged:
        return _about_people(finding, manifest, metrics)
    if named is None:
        return _unchecked(finding, manifest, metrics)
    causes = {cause: catalogue.ATTEMPT_CAUSE.of(finding.attacker, cause) for cause in CAUSES}
    headline = _headline(named, finding.doubt)
    details = [
        _strongest_attack(finding.attacker, named, metrics),
        *_gaps(manifest, metrics),
        *_causes("the guesses that got some of the name", causes, metrics),
        *_hardening(metrics),
    ]
    if finding.doubt:
        details.append(_not_shown(finding.doubt))
    if named.estimated:
        headline = as_estimate(headline)
        details.append(
            "No subjects were given, so they are taken to be the people whose names were masked."
        )
    return Answer(_QUESTION, finding.tone, headline, details, _attack_bars(manifest, metrics))


def _about_people(
    finding: RiskFinding, manifest: Manifest, metrics: dict[str, Measurement]
) -> Answer:
    found = finding.found
    headline = _people_headline(finding)
    details = [*_documents(metrics), *_gaps(manifest, metrics)]
    causes = {cause: catalogue.FOUND_CAUSE.of(cause) for cause in CAUSES}
    details += _causes("the people found", causes, metrics) + _hardening(metrics)
    if finding.untested and finding.untested.count:
        details.append(
            "Nothing is known of the risk to untested people: no attacker here could have named "
            "them, but somebody with other sources might. private/people.jsonl lists them."
        )
    if finding.doubt:
        details.append(_not_shown(finding.doubt))
    if found and found.estimated:
        headline = as_estimate(headline)
        details.append("With no labels or subjects, the people are those that the detector saw.")

    drawn = bars(metrics, {catalogue.FOUND.key: "Found by any attack, of those tested"})
    if len(manifest.attackers) > 1:
        labels = {catalogue.FOUND_BY.of(name): attack_label(name) for name in manifest.attackers}
        drawn += bars(metrics, labels)
    compared = {
        catalogue.RISK_BEFORE.key: "Before hardening",
        catalogue.FOUND_BY_CHANCE.key: "Chance",
        catalogue.UNTESTED.key: "Untested, of all who are protected",
    }
    drawn += bars(metrics, compared, muted=True)
    return Answer(_QUESTION, finding.tone, headline, details, drawn)


def _people_headline(finding: RiskFinding) -> str:
    found, untested = finding.found, finding.untested
    if untested is None:
        return "Unknown: nobody is known to need protecting, so low risk has not been shown."
    left = f"{untested.count:,} of {untested.n:,} {_were(untested.count)} untested"
    if found is None:
        return f"Unknown: nobody could be tested, so low risk has not been shown. {left}."
    tested = "1 person tested" if found.n == 1 else f"{found.n:,} people tested"
    if found.count:
        return f"Of {tested}, {found.count:,} {_were(found.count)} found. {left}."
    if finding.doubt:
        return f"Of {tested}, nobody was found, but low risk has not been shown. {left}."
    return f"Of {tested}, nobody was found. {left}."


def _were(count: int) -> str:
    return "was" if count == 1 else "were"


def _documents(metrics: dict[str, Measurement]) -> list[str]:
    documents = metrics.get(catalogue.FOUND_DOCUMENTS.key)
    if documents is None:
        return []
    sentences = [
        f"Somebody was found in {documents.count:,} of {counted(documents.n, 'document')} with "
        f"anybody tested (up to {percent(documents.high)}). A person counts once in each document. "
        f"By chance, {percent(metrics[catalogue.FOUND_BY_CHANCE.key].value)} would be found."
    ]
    subjects = metrics.get(catalogue.FOUND_SUBJECTS.key)
    if subjects and subjects.n < metrics[catalogue.FOUND.key].n:
        sentences.append(
            f"Of the subjects tested, {subjects.count:,} of {subjects.n:,} were found."
        )
    return sentences


def _not_shown(doubt: Doubt) -> str:
    return f"Low risk has not been shown, and the true risk may be higher: {DOUBTS[doubt]}"


def _unchecked(finding: RiskFinding, manifest: Manifest, metrics: dict[str, Measurement]) -> Answer:
    headline = "Unknown: no guess could be checked, so low risk has not been shown."
    details = [
        *_gaps(manifest, metrics),
        "With no known subject or no guess, only the kinds of guess can be reported.",
    ]
    kinds = {
        catalogue.ATTEMPT_GUESS_KIND.of(finding.attacker, kind): label
        for kind, label in KINDS.items()
    }
    return Answer(_QUESTION, finding.tone, headline, details, bars(metrics, kinds))


def _headline(named: Measurement, doubt: Doubt | None) -> str:
    if named.count:
        return f"The person was named in {named.count:,} of {counted(named.n, 'document')}."
    if doubt:
        return "Nobody was named at the first guess, but low risk has not been shown."
    return "Nobody was named at the first guess."


def _strongest_attack(attacker: str, named: Measurement, metrics: dict[str, Measurement]) -> str:
    chance = metrics.get(catalogue.CHANCE.key)
    against_chance = f", against {percent(chance.value)} by chance" if chance else ""
    return (
        f"The strongest attack was: {attack_label(attacker).lower()}. "
        f"Its first guess was right for {percent(named.value)} of documents "
        f"(up to {percent(named.high)}){against_chance}. "
        f"One of its five guesses was right for {percent(metrics[catalogue.TOP5.key].value)}."
    )


def _gaps(manifest: Manifest, metrics: dict[str, Measurement]) -> list[str]:
    """The documents that each attack fell short on, and what could not be run at all."""
    sentences = []
    for attacker in manifest.attackers:
        for family, what_happened in _GAPS.items():
            gap = metrics.get(family.of(attacker))
            if gap and gap.value:
                documents = counted(gap.count, "document")
                sentences.append(f"The {attacker} attack {what_happened} {documents}.")
    return [*sentences, *manifest.notes]


def _causes(hits: str, keys: dict[Cause, str], metrics: dict[str, Measurement]) -> list[str]:
    clauses = []
    for cause, label in CAUSES.items():
        share = metrics.get(keys[cause])
        if share and share.value:
            clauses.append(f"{percent(share.value)} came from {label}")
    if not clauses:
        return []
    return [f"Of {hits}, {', and '.join(clauses)}."]


def _hardening(metrics: dict[str, Measurement]) -> list[str]:
    before = metrics.get(catalogue.RISK_BEFORE.key)
    exposed = metrics.get(catalogue.EXPOSED.key)
    if before is None or exposed is None:
        return []
    return [
        f"Before hardening, {percent(before.value)} were found. "
        f"{counted(exposed.count, 'document')} could not be made safe within the budget."
    ]


def _attack_bars(manifest: Manifest, metrics: dict[str, Measurement]) -> list[Bar]:
    drawn = []
    for attacker in manifest.attackers:
        drawn += bars(metrics, {catalogue.ATTEMPT_TOP1.of(attacker): attack_label(attacker)})
        drawn += bars(metrics, {control_key(attacker): "The same, with nothing masked"}, muted=True)
    return drawn + bars(metrics, {catalogue.CHANCE.key: "Chance"}, muted=True)
