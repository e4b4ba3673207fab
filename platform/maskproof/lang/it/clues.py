"""The words by which the leak check reads Italian."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("da", "a", "cc", "nome", "cognome", "firmato"),
    address_units=folded_set("interno appartamento scala CAP casella"),
    streets=frozenset(),
    leading_streets=folded_set("via viale piazza piazzale corso vicolo largo strada"),
    street_endings=(),
    numbered_things=folded_set(
        """art artt articolo articoli cpv comma commi lett n nn numero cifra paragrafo consid
        considerando p pag pagg pagina capitolo titolo allegato doc documento tabella punto
        vol sez DTF teste ricorrente età"""
    ),
    after_a_count=folded_set("di del della dei degli delle dell segg"),
    beside_names=folded_set(
        """zio zia fu nato nata alias sindaco senatore deputato direttrice capo società papa data
        telefono tel fax indirizzo nome cognome"""
    ),
    not_names=folded_set(
        """omissis consid cfr cit segg cass sez cod civ proc pen codice legge decreto ordinanza
        regolamento convenzione costituzione sagl"""
    ),
    word_endings=tuple(
        "mente zione zioni ità ismo ando endo andosi endosi abile abili ibile ibili logia".split()
    ),
)
