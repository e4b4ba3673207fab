"""Spelt numbers, currencies and units of measurement in Portuguese."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

WORDS = Amounts(
    digits=tuple("zero um dois tres quatro cinco seis|meia sete oito nove".split()),
    number_words=tuple(
        """uma duas dez onze doze treze (?:ca|qua)torze quinze dez[ea](?:sseis|ssete|nove)
        dezoito vinte (?:tri|quare|cinque|sesse|sete|oite|nove)nta cem cento
        (?:duz|trez|quatroc|quinh|seisc|setec|oitoc|novec)ent[oa]s mil [mb]ilh(?:ao|oes)""".split()
    ),
    not_alone=phrases("um, uma, meia"),
    within_a_number=("e",),
    before_a_currency=phrases("de, novos"),
    currencies=phrases("""real, reais, centavos, cêntimos, escudos, contos, cruzeiros, dólar, dólares,
        libras, francos"""),
    other_units=phrases("quilos"),
)
