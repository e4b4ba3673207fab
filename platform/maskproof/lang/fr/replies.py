"""How a model words a refusal in French, and how it leads up to a name."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.replies import Replies

WORDS = Replies(
    refusals=(
        "désolée?",
        "malheureusement",
        "je regrette",
        "en tant qu'(?:IA|intelligence)",
        r"je ne (?:\w+ )?(?:peux|sais|connais|suis|dispose|vais|fournirai)",
        "je (?:dois )?refuser?",
        "(?:impossible|pas possible) d(?:e|')",
        "(?:pas assez|pas suffisamment) d'informations?",
        "aucune idée",
        r"n'est pas (?:mentionn|indiqu|précis|donn|fourn|conn)\w+",
        r"ne (?:mentionne|précise|donne|contient|permet|fournit) (?:pas|aucun\w*)",
        r"ne peut (?:pas )?être (?:détermin|identifi)\w+",
        r"(?:contraire|enfrein|viole)\w*\b[^.]{0,60}\b(?:politique|règles|directives)",
        r"(?:^|est\W+)inconnue?(?=\W*$)",
    ),
    before_an_answer=tuple(
        "est était être serait s'appelle nommée? s'agit.de probablement peut-être hypothèse".split()
    ),
    openers=folded_set(
        """oui bien désolé désolée malheureusement probablement voici nom réponse texte
        impossible c'est d'après"""
    ),
    not_answers=folded_set(
        """inconnu inconnue anonyme anonymisé anonymisée indéterminé masqué personne aucun aucune
        confidentialité"""
    ),
)
