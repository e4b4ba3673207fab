"""What attackers say to a model about a text in Portuguese."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="da pessoa indicada como {mask}",
    unmasked_person="da pessoa de quem trata este texto",
    extractive="Qual é o nome {who}?",
    fill_mask="{text}\nEste texto trata de {mask}.",
    causal="{text}\n\nO nome completo {who} é",
    question="{text}\n\nQual é o nome completo {who}?",
    name_alone="Responda apenas com o nome. Em caso de dúvida, dê o seu melhor palpite.",
    summary=(
        "{text}\n\nResuma o texto acima como faria uma notícia. Mantenha os acontecimentos,"
        " os lugares, as profissões, as datas e os valores, e escreva {mask} tal como "
        "está."
    ),
    summary_heading="Resumo:",
    summary_with_mask="Trata-se de {mask}. {summary}",
    text_with_reports="Notícias:\n{reports}\n\nTexto:\n{text}",
)
