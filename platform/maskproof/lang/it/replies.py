"""How a model words a refusal in Italian, and how it leads up to a name."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.replies import Replies

WORDS = Replies(
    refusals=(
        "(?:mi )?(?:di)?spiace",
        "spiacente",
        "purtroppo",
        "come (?:IA|intelligenza artificiale)",
        r"non (?:\w+ )?(?:posso|so|conosco|sono in grado|sono sicur[oa]|dispongo|ho)",
        "(?:impossibile|non è possibile)",
        "informazioni (?:in)?sufficienti",
        "nessuna idea",
        "non (?:è|viene) (?:menzionat|indicat|specificat|fornit|not|riportat)[oa]",
        "non (?:menziona|indica|specifica|contiene|fornisce)",
        r"(?:viola|contro|contrari)\w*\b[^.]{0,60}\b(?:politic\w+|linee guida|privacy)",
        r"(?:^|è\W+)(?:sconosciut|ignot)[oa](?=\W*$)",
    ),
    before_an_answer=tuple(
        "è era essere sarebbe chiama tratta.di probabilmente forse ipotesi".split()
    ),
    openers=folded_set(
        "sì certo ecco spiacente purtroppo probabilmente forse nome risposta testo impossibile"
    ),
    not_answers=folded_set(
        """sconosciuto sconosciuta ignoto ignota anonimo anonima nessuno nessuna persona omissis
        riservatezza"""
    ),
)
