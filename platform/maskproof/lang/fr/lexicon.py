"""French words that often have a capital, and name nobody."""

from maskproof.lang.topics.lexicon import Lexicon

WORDS = Lexicon(
    headings=frozenset(
        """faits droit motifs procedure dispositif arret jugement ordonnance considerant annexe
        conclusions composition nom prenom""".split()
    ),
    calendar=frozenset(
        """janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre""".split()
    ),
    law_words=frozenset(
        """loi code convention constitution traite protocole directive reglement decret article
        articles art charte""".split()
    ),
    places=frozenset("canton commune district ville departement".split()),
    noun_endings=tuple("tion tions ement ements isme ismes ique iques ite ites".split()),
    surnames_too=frozenset("juge maitre le".split()),
)
