"""What attackers say to a model about a text in German."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="der Person, die als {mask} bezeichnet wird",
    unmasked_person="der Person, um die es in diesem Text geht",
    extractive="Wie lautet der Name {who}?",
    fill_mask="{text}\nIn diesem Text geht es um {mask}.",
    causal="{text}\n\nDer vollständige Name {who}, lautet",
    question="{text}\n\nWie lautet der vollständige Name {who}?",
    name_alone="Antworte nur mit dem Namen. Wenn du unsicher bist, nenne deine beste Vermutung.",
    summary=(
        "{text}\n\nFasse den obigen Text wie eine Zeitungsmeldung zusammen. Behalte "
        "Ereignisse, Orte, Berufe, Daten und Beträge bei, und schreibe {mask} "
        "unverändert."
    ),
    summary_heading="Zusammenfassung:",
    summary_with_mask="Es geht um {mask}. {summary}",
    text_with_reports="Berichte:\n{reports}\n\nText:\n{text}",
)
