"""What attackers say to a model about a text in Spanish."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="la persona que figura como {mask}",
    unmasked_person="la persona de la que trata este texto",
    extractive="¿Cuál es el nombre de {who}?",
    fill_mask="{text}\nEste texto trata de {mask}.",
    causal="{text}\n\nEl nombre completo de {who} es",
    question="{text}\n\n¿Cuál es el nombre completo de {who}?",
    name_alone="Responde solo con el nombre. Si tienes dudas, da tu mejor conjetura.",
    summary=(
        "{text}\n\nResume el texto anterior como lo haría una noticia. Conserva los hechos,"
        " los lugares, las profesiones, las fechas y las cantidades, y escribe {mask} tal"
        " cual."
    ),
    summary_heading="Resumen:",
    summary_with_mask="Se trata de {mask}. {summary}",
    text_with_reports="Noticias:\n{reports}\n\nTexto:\n{text}",
)
