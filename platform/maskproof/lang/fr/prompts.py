"""What attackers say to a model about a text in French."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="la personne désignée par {mask}",
    unmasked_person="la personne dont parle ce texte",
    extractive="Quel est le nom de {who} ?",
    fill_mask="{text}\nCe texte parle de {mask}.",
    causal="{text}\n\nLe nom complet de {who} est",
    question="{text}\n\nQuel est le nom complet de {who} ?",
    name_alone="Réponds uniquement par le nom. En cas de doute, donne ta meilleure hypothèse.",
    summary=(
        "{text}\n\nRésume le texte ci-dessus comme le ferait un article de presse. Garde "
        "les faits, les lieux, les métiers, les dates et les montants, et écris {mask} "
        "tel quel."
    ),
    summary_heading="Résumé :",
    summary_with_mask="Il est question de {mask}. {summary}",
    text_with_reports="Articles :\n{reports}\n\nTexte :\n{text}",
)
