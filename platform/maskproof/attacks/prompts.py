"""How each kind of model is asked for a name, or for a summary."""

from maskproof.attacks.cut import Excerpt
from maskproof.core.standins import BLANK
from maskproof.models.language import Kind, Request


def naming(kind: Kind, excerpt: Excerpt, reports: str = "") -> Request:
    """Asks who is behind the mask or, in text with none, whom the text is about."""
    who = f"the person written as {BLANK}" if excerpt.masked else "the person this text is about"
    text = f"Reports:\n{reports}\n\nText:\n{excerpt.text}" if reports else excerpt.text
    if kind == "qa":
        return Request(text, f"What is the name of {who}?")
    if kind == "fill_mask":
        return Request(text if excerpt.masked else f"{text}\nThis text is about {BLANK}.")
    if kind == "causal":
        return Request(f"{text}\n\nThe full name of {who} is")
    question = f"What is the full name of {who}?"
    if kind == "chat":
        question += " Reply with the name alone. If you are unsure, give your best guess."
    return Request(f"{text}\n\n{question}")


def summary(kind: Kind, excerpt: Excerpt) -> Request:
    task = (
        "Summarise the text above as a news report would. "
        f"Keep the events, places, jobs, dates and sums, and keep writing {BLANK} as it is."
    )
    return Request(f"{excerpt.text}\n\n{task}" + ("\n\nSummary:" if kind == "causal" else ""))
