"""The words of dates, ages and lengths of time in German."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.dates import Dates

WORDS = Dates(
    months=tuple(
        """Januar Februar März April Mai Juni Juli August September Oktober November
        Dezember""".split()
    ),
    short_months=tuple(
        "Jänner Jan Feber Febr Feb Mär Mrz Apr Jun Jul Aug Sept Sep Okt Nov Dez".split()
    ),
    ordinal_endings=("\\.", "ten"),
    spelt_days=(
        "(?:ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|elf|zwölf|\\p{L}{0,5}zehn)te[nmr]?",
        "\\p{L}{0,9}(?:zwanzig|drei(?:ss|ß)ig)ste[nmr]?",
    ),
    between_days=("und", "bis", "bis zum", "oder"),
    before_the_month=("Tag des Monats",),
    before_the_year=("des Jahres",),
    parts_of_a_year=tuple("Frühjahr Frühling Sommer Herbst Winter Anfang Mitte Ende".split()),
    before_a_month=phrases("im, seit, bis, ab, Anfang, Mitte, Ende"),
    after_a_time=("Uhr",),
    other_units=phrases(
        "Jahren, Monaten, Tagen, jährig, jährige, jähriger, jährigen, jährigem, jähriges"
    ),
    before_an_age=phrases("Alter, Alter von"),
    after_an_age=phrases("alt, alte, alten, alter"),
)
