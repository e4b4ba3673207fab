"""The words of dates, ages and lengths of time in Portuguese."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro
        dezembro""".split()
    ),
    short_months=tuple("jan fev mar abr mai jun jul ago set out nov dez".split()),
    ordinal_endings=("º", "°", "o"),
    spelt_days=("primeiro",),
    between_days=("e", "a", "ou"),
    before_the_month=("dias do mês de", "de"),
    before_the_year=("do ano de", "de"),
    parts_of_a_year=tuple("primavera verão outono inverno".split()),
    before_a_month=phrases("em, de, desde, até"),
    after_a_time=("horas",),
    other_units=frozenset(),
    before_an_age=phrases("idade, idade de"),
    after_an_age=phrases("de idade"),
)
