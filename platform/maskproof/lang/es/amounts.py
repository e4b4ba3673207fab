"""Spelt numbers, currencies and units of measurement in Spanish."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

WORDS = Amounts(
    digits=tuple("cero uno dos tres cuatro cinco seis siete ocho nueve".split()),
    number_words=tuple(
        """una? diez once doce trece catorce quince dieci(?:seis|siete|ocho|nueve) veinte
        veinti[a-z]{2,6} (?:trei|cuare|cincue|sese|sete|oche|nove)nta cien(?:to)?
        (?:dos|tres|cuatro|seis|sete|ocho|nove)cient[oa]s quinient[oa]s mil
        millon(?:es)?""".split()
    ),
    not_alone=phrases("un, una"),
    within_a_number=("y",),
    before_a_currency=phrases("de, nuevas, nuevos, antiguas, antiguos"),
    currencies=phrases("""peseta, pesetas, peso, pesos, céntimos, dólar, dólares, libras, liras, francos,
        marcos, coronas, chelines, rublos, zlotys"""),
    other_units=phrases("kilos"),
)
