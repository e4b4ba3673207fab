"""What stands beside a name in the news, and says whether it is a person's."""

# Forms of address that English text borrows. Folded.
FOREIGN_TITLES = frozenset(
    """maitre me mgr signor signore signora sig dott dottore dottoressa avv avvocato senor senora
    senorita sra dona senhor senhora dra ing mag rechtsanwalt rechtsanwaltin sheikh imam rabbi
    adv av""".split()
)
# After a surname, these make it the name of a place or a firm.
NAMED_AFTER = frozenset(
    """road street lane avenue square park hall house school college university hospital bridge
    station airport river lake island bay county foundation institute prize award cup bank group
    brothers""".split()
)
# These follow a judge's surname: Auld LJ.
JUDICIAL_LETTERS = frozenset("lj ljj jj cj mr jsc".split())
