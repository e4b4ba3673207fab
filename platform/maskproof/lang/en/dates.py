"""The words of dates, ages and lengths of time in English."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """January February March April May June July August September October November
        December""".split()
    ),
    short_months=tuple("Jan Feb Mar Apr Jun Jul Aug Sept Sep Oct Nov Dec".split()),
    ordinal_endings=tuple("st nd rd th".split()),
    spelt_days=tuple(
        r"""(?:twenty|thirty)[-\s](?:first|second|third|[a-z]{3,5}th) first second third
        (?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]{3,5}teen|twentie|thirtie)th""".split()
    ),
    between_days=("and", "to", "or"),
    before_the_month=("day of", "of"),
    before_the_year=("of", "in the year"),
    parts_of_a_year=tuple("spring summer autumn winter early late mid end beginning".split()),
    before_a_month=phrases("in, of, until, since, from, between, and, to, early, late, last"),
    after_a_time=tuple(r"[ap]\.m\. [ap]m o.clock noon".split()),
    other_units=phrases("yrs"),
    before_an_age=phrases("aged, age, age of"),
    after_an_age=phrases("old, of age"),
)
