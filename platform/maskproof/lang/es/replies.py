"""How a model words a refusal in Spanish, and how it leads up to a name."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.replies import Replies

WORDS = Replies(
    refusals=(
        "lo (?:siento|lamento)",
        "lamentablemente",
        "como (?:IA|inteligencia artificial)",
        r"no (?:\w+ )?(?:puedo|sé|conozco|tengo|dispongo|voy a|estoy segur[oa])",
        "(?:imposible|no es posible|no se puede)",
        "(?:información (?:in)?suficiente|suficiente información)",
        "ni idea",
        "no (?:se )?(?:menciona|indica|especifica|proporciona|contiene|consta)",
        r"(?:viola|infring|contra)\w*\b[^.]{0,60}\b(?:políticas?|normas|directrices)",
        r"(?:^|es\W+)desconocid[oa](?=\W*$)",
    ),
    before_an_answer=tuple(
        "es era ser sería llama llamad[oa] trata.de probablemente quizás? conjetura".split()
    ),
    openers=folded_set(
        """sí claro lamentablemente probablemente quizá quizás creo nombre respuesta texto
        imposible disculpa"""
    ),
    not_answers=folded_set(
        "desconocido desconocida anónimo anónima nadie ninguno ninguna persona privacidad"
    ),
)
