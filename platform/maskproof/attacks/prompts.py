"""How each kind of model is asked for a name, or for a summary."""

from maskproof.attacks.cut import Excerpt
from maskproof.core.standins import BLANK
from maskproof.lang.en import prompts as wording
from maskproof.models.language import Kind, Request

_NAME_PROMPTS = {
    "causal": wording.NAME_CAUSAL,
    "seq2seq": wording.NAME_SEQ2SEQ,
    "chat": wording.NAME_CHAT,
}


def naming(kind: Kind, excerpt: Excerpt, reports: str = "") -> Request:
    """Asks who is behind the mask or, in text with none, whom the text is about."""
    who = wording.MASKED_PERSON.format(mask=BLANK) if excerpt.masked else wording.UNMASKED_PERSON
    text = excerpt.text
    if reports:
        text = wording.TEXT_WITH_REPORTS.format(reports=reports, text=text)

    if kind == "qa":
        return Request(text, wording.NAME_EXTRACTIVE.format(who=who))
    if kind == "fill_mask":
        if not excerpt.masked:
            text = wording.NAME_FILL_MASK.format(text=text, mask=BLANK)
        return Request(text)
    return Request(_NAME_PROMPTS[kind].format(text=text, who=who))


def summary(kind: Kind, excerpt: Excerpt) -> Request:
    template = wording.SUMMARY_CAUSAL if kind == "causal" else wording.SUMMARY
    return Request(template.format(text=excerpt.text, mask=BLANK))


def with_mask(summary: str) -> str:
    """A summary in which the mask stands, even if its writer left it out."""
    if BLANK in summary:
        return summary
    return wording.SUMMARY_WITH_MASK.format(mask=BLANK, summary=summary)
