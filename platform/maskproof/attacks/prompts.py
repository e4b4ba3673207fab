"""How each kind of model is asked for a name, or for a summary, in the language of the text."""

from maskproof.attacks.cut import Excerpt
from maskproof.core.standins import BLANK
from maskproof.lang.packs import load
from maskproof.lang.stretches import leading_language
from maskproof.lang.topics.prompts import Prompts
from maskproof.models.language import Kind, Request


def naming(kind: Kind, excerpt: Excerpt, reports: str = "") -> Request:
    """Asks who is behind the mask or, in text with none, whom the text is about."""
    wording = _prompts_for(excerpt.text)
    who = wording.masked_person.format(mask=BLANK) if excerpt.masked else wording.unmasked_person
    text = excerpt.text
    if reports:
        text = wording.text_with_reports.format(reports=reports, text=text)

    if kind == "qa":
        return Request(text, wording.extractive.format(who=who))
    if kind == "fill_mask":
        if not excerpt.masked:
            text = wording.fill_mask.format(text=text, mask=BLANK)
        return Request(text)
    if kind == "causal":
        return Request(wording.causal.format(text=text, who=who))
    question = wording.question.format(text=text, who=who)
    return Request(f"{question} {wording.name_alone}" if kind == "chat" else question)


def summary(kind: Kind, excerpt: Excerpt) -> Request:
    wording = _prompts_for(excerpt.text)
    prompt = wording.summary.format(text=excerpt.text, mask=BLANK)
    return Request(f"{prompt}\n\n{wording.summary_heading}" if kind == "causal" else prompt)


def with_mask(summary: str) -> str:
    """A summary in which the mask stands, even if its writer left it out."""
    if BLANK in summary:
        return summary
    return _prompts_for(summary).summary_with_mask.format(mask=BLANK, summary=summary)


def _prompts_for(text: str) -> Prompts:
    return load(Prompts, leading_language(text))
