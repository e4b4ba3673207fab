"""What attackers say to a model. Each is filled in with `str.format`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Prompts:
    """The questions take a `who`, which is `masked_person` or `unmasked_person`."""

    masked_person: str
    unmasked_person: str
    # For models that pick a span, fill a mask, go on with a text, and answer.
    extractive: str
    fill_mask: str
    causal: str
    question: str
    name_alone: str
    # The retrieval attack.
    summary: str
    summary_heading: str
    summary_with_mask: str
    text_with_reports: str
