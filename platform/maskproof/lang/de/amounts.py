"""Spelt numbers, currencies and units of measurement in German."""

from maskproof.lang.patterns import any_of
from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

# A number is written as one word, made of these.
_PARTS = """eine? zwei drei vier funf sechs? sieb(?:en)? acht neun zehn elf zwolf zwanzig dreissig
    hundert tausend""".split()

WORDS = Amounts(
    digits=tuple("null eins zwei|zwo drei vier funf sechs sieben acht neun".split()),
    number_words=(
        f"(?:{any_of(_PARTS)}(?:zig)?(?:und|einhalb)?){{1,9}}",
        "million(?:en)?",
        "milliarden?",
        "mio",
        "mrd",
        "anderthalb",
    ),
    not_alone=phrases("ein, eine"),
    within_a_number=("und", "Komma"),
    before_a_currency=phrases("neue, alte"),
    currencies=phrases("""Franken, Rappen, Mark, Pfennig, Cent, Schilling, Dollar, Pfund, Kronen, Lire,
        Lira, Rubel, Zloty, Yen"""),
    other_units=phrases("Metern, Kilometern, Quadratmetern, Kilo"),
)
