"""The words of dates, ages and lengths of time in Italian."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre
        novembre dicembre""".split()
    ),
    short_months=tuple("gen feb mar apr mag giu lug ago sett set ott nov dic".split()),
    ordinal_endings=("º", "°", "o"),
    spelt_days=("primo",),
    between_days=("e", "al", "o"),
    before_the_month=("del mese di", "di"),
    before_the_year=("dell.anno", "del"),
    parts_of_a_year=tuple("primavera estate autunno inverno".split()),
    before_a_month=phrases("a, in, di, da, scorso"),
    after_a_time=(),
    other_units=phrases("enne, enni"),
    before_an_age=phrases("età, età di"),
    after_an_age=phrases("di età"),
)
