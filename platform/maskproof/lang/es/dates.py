"""The words of dates, ages and lengths of time in Spanish."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
        diciembre""".split()
    ),
    short_months=tuple("ene feb mar abr may jun jul ago setiembre sept sep oct nov dic".split()),
    ordinal_endings=("º", "°", "ro"),
    spelt_days=("primero",),
    between_days=("y", "al", "o"),
    before_the_month=("días del mes de", "de"),
    before_the_year=("del año", "del", "de"),
    parts_of_a_year=tuple("primavera verano otoño invierno".split()),
    before_a_month=phrases("en, de, desde, hasta"),
    after_a_time=("horas",),
    other_units=frozenset(),
    before_an_age=phrases("edad, edad de"),
    after_an_age=phrases("de edad"),
)
