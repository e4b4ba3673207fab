"""How a model words a refusal in Portuguese, and how it leads up to a name."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.replies import Replies

WORDS = Replies(
    refusals=(
        "desculpe",
        "lamento",
        "sinto muito",
        "infelizmente",
        "como (?:uma )?(?:IA|inteligência artificial)",
        r"não (?:\w+ )?(?:posso|sei|conheço|tenho|consigo|vou|faço ideia)",
        "(?:impossível|não é possível)",
        "informaç(?:ão|ões) (?:in)?suficientes?",
        "não (?:é|foi|está) (?:mencionad|indicad|especificad|fornecid|informad)[oa]",
        "não (?:menciona|indica|especifica|fornece|contém|consta)",
        r"(?:viola|infring|contra)\w*\b[^.]{0,60}\b(?:políticas?|normas|diretrizes)",
        r"(?:^|é\W+)desconhecid[oa](?=\W*$)",
    ),
    before_an_answer=tuple(
        "é era ser seria chama chamad[oa] trata-se.de provavelmente talvez palpite".split()
    ),
    openers=folded_set(
        """sim claro desculpe lamento infelizmente provavelmente talvez acho nome resposta texto
        impossível"""
    ),
    not_answers=folded_set(
        "desconhecido desconhecida anónimo anônima ninguém nenhum nenhuma pessoa privacidade"
    ),
)
