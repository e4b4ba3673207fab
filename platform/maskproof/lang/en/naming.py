"""What stands beside a name in the news, and says whether it is a person's."""

from maskproof.lang.en import lexicon, titles
from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

# Forms of address that English text borrows. Folded.
FOREIGN_TITLES = frozenset(
    """maitre me mgr signor signore signora sig dott dottore dottoressa avv avvocato senor senora
    senorita sra dona senhor senhora dra ing mag rechtsanwalt rechtsanwaltin sheikh imam rabbi
    adv av herrn fraulein mademoiselle signorina dottor srta dna""".split()
)
# These follow a judge's surname: Auld LJ.
JUDICIAL_LETTERS = frozenset("lj ljj jj cj mr jsc".split())

WORDS = NameWords(
    male=titles.MALE_TITLES,
    female=titles.FEMALE_TITLES,
    married=frozenset({titles.MARRIED_TITLE}),
    honorifics=frozenset(title.lower() for title in titles.SURE_CUES)
    | folded_set("Sri Herr Frau Monsieur Madame Mister"),
    offices=titles.TITLES | {"insp"},
    particles=titles.FOREIGN_PARTICLES,
    roles=lexicon.ROLES,
    public_words=lexicon.PUBLIC_WORDS,
    named_after=folded_set(
        """road street lane avenue square park hall house school college university hospital bridge
        station airport river lake island bay county foundation institute prize award cup bank group
        brothers"""
    ),
    male_kin=folded_set("husband father son brother uncle nephew grandson grandfather"),
    female_kin=folded_set("wife widow mother daughter sister aunt niece granddaughter grandmother"),
    versus=folded_set("v vs versus"),
)
