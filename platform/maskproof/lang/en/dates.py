"""The words of dates, ages and lengths of time."""

MONTHS = tuple(
    "January February March April May June July August September October November December".split()
)
SHORT_MONTHS = tuple("Jan Feb Mar Apr Jun Jul Aug Sept? Oct Nov Dec".split())
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
# As in "3 and 4 May".
BETWEEN_DAYS = ("and", "to", "or")
PARTS_OF_A_YEAR = tuple("spring summer autumn winter early late mid end beginning".split())
# After one of these a month is a date by itself, and not a name or a verb.
BEFORE_A_MONTH = tuple("[Ii]n of until since from between and to early late last".split())
UNITS = tuple("years? months? weeks? days? hours?".split())
BEFORE_AN_AGE = ("aged", "age of")
AFTER_AN_AGE = ("[ -]old", " of age")
