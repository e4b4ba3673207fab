"""The second answer: who can be found."""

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
    if named is None:
        return _unchecked(finding, manifest, metrics)
    headline = _headline(named, finding.doubt)
    details = [
        _strongest_attack(finding.attacker, named, metrics),
        *_gaps(manifest, metrics),
        *_causes(finding.attacker, metrics),
        *_hardening(metrics),
    ]
    if finding.doubt:
        details.append(
            f"Low risk has not been shown, and the true risk may be higher: {DOUBTS[finding.doubt]}"
        )
    if named.estimated:
        headline = as_estimate(headline)
        details.append(
            "No subjects were given, so they are taken to be the people whose names were masked."
        )
    return Answer(_QUESTION, finding.tone, headline, details, _attack_bars(manifest, metrics))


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


def _causes(attacker: str, metrics: dict[str, Measurement]) -> list[str]:
    clauses = []
    for cause, label in CAUSES.items():
        share = metrics.get(catalogue.ATTEMPT_CAUSE.of(attacker, cause))
        if share and share.value:
            clauses.append(f"{percent(share.value)} came from {label}")
    if not clauses:
        return []
    return [f"Of the guesses that got some of the name, {', and '.join(clauses)}."]


def _hardening(metrics: dict[str, Measurement]) -> list[str]:
    before = metrics.get(catalogue.RISK_BEFORE.key)
    exposed = metrics.get(catalogue.EXPOSED.key)
    if before is None or exposed is None:
        return []
    return [
        f"Before hardening, {percent(before.value)} were named. "
        f"{counted(exposed.count, 'document')} could not be made safe within the budget."
    ]


def _attack_bars(manifest: Manifest, metrics: dict[str, Measurement]) -> list[Bar]:
    drawn = []
    for attacker in manifest.attackers:
        drawn += bars(metrics, {catalogue.ATTEMPT_TOP1.of(attacker): attack_label(attacker)})
        drawn += bars(metrics, {control_key(attacker): "The same, with nothing masked"}, muted=True)
    return drawn + bars(metrics, {catalogue.CHANCE.key: "Chance"}, muted=True)
