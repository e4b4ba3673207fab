"""What attackers say to a model about a text in Italian."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="della persona indicata come {mask}",
    unmasked_person="della persona di cui parla questo testo",
    extractive="Qual è il nome {who}?",
    fill_mask="{text}\nQuesto testo parla di {mask}.",
    causal="{text}\n\nIl nome completo {who} è",
    question="{text}\n\nQual è il nome completo {who}?",
    name_alone="Rispondi solo con il nome. In caso di dubbio, indica l'ipotesi più probabile.",
    summary=(
        "{text}\n\nRiassumi il testo qui sopra come farebbe un articolo di cronaca. "
        "Mantieni fatti, luoghi, professioni, date e importi, e scrivi {mask} così com'è."
    ),
    summary_heading="Riassunto:",
    summary_with_mask="Si parla di {mask}. {summary}",
    text_with_reports="Articoli:\n{reports}\n\nTesto:\n{text}",
)
