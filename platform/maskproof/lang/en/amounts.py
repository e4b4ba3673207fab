"""Spelt numbers, currencies and units of measurement in English."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

WORDS = Amounts(
    digits=tuple("zero|oh|nought one two three four five six seven eight nine".split()),
    number_words=tuple(
        """ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
        (?:twen|thir|for|fif|six|seven|eigh|nine)ty hundred thousand million billion
        lakhs? crores? bn half""".split()
    ),
    not_alone=phrases("half, oh"),
    within_a_number=("and a", "and", "point"),
    before_a_currency=phrases("new, old"),
    currencies=phrases("""pound, pounds, pounds sterling, pence, dollar, dollars, cent, cents, franc,
        francs, lira, liras, lire, zloty, zlotys, krone, kroner, kronor, crown, crowns,
        mark, marks, schilling, schillings, rouble, roubles, ruble, rubles, hryvnia,
        hryvnias, forint, forints, koruna, korunas, lei, lev, levs, kuna, kunas, dinar,
        dinars, rupee, rupees, peso, pesos, peseta, pesetas, escudo, escudos, guilder,
        guilders, drachma, drachmas, yen, yuan, rand"""),
    other_units=phrases("""per cent, metre, metres, kilometre, kilometres, centimetre, centimetres,
        millimetre, millimetres, square metre, square metres, cubic metres, square
        kilometres, sq m, sq metres, sq ft, sq feet, square m, litre, litres, ton, tons,
        tonne, tonnes"""),
)
# The scales that are multiplied out when an answer is marked.
SCALE_VALUES = {"k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
