"""The words of dates, ages and lengths of time in French."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """janvier février mars avril mai juin juillet août septembre octobre novembre
        décembre""".split()
    ),
    short_months=tuple("janv févr fév avr juil sept oct nov déc".split()),
    ordinal_endings=("er",),
    spelt_days=("premier",),
    between_days=("et", "au", "ou"),
    before_the_month=("jour de", "du mois de"),
    before_the_year=("de l.an",),
    parts_of_a_year=tuple("printemps automne hiver début fin".split()),
    before_a_month=phrases("en, de, depuis, début, fin"),
    after_a_time=("heures",),
    other_units=phrases("année, années"),
    before_an_age=phrases("âge, âge de"),
    after_an_age=frozenset(),
)
