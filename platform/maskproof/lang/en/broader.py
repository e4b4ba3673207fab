"""The words with which hardening makes an English date or name vaguer."""

# A date follows one of these with no preposition, but a year needs one.
BEFORE_A_BARE_DATE = ("born", "died")
ON_A_DAY = "on"
IN_A_PERIOD = "in"
# "Before 3 May 2021" does not mean "before 2021".
BEFORE_A_LIMIT = ("before", "after", "by", "prior to", "later than", "earlier than", "beyond")
SOME_DAY_IN = "a date in {period}"
DECADE = "{start}s"
IN_A_DECADE = "the {start}s"
BETWEEN_DATES = ("and", "to", "or", "until")

# After one of these, a name may give way to "a town" or "a university".
BEFORE_A_PLACE = frozenset("in at from to near attended".split())
# The words by which a name says what it names, each with what may stand for the whole name.
SOME_PLACE = {
    word: f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
    for word in "city county district island province region town village".split()
}
SOME_BODY = {
    "academy": "an academy",
    "church": "a church",
    "clinic": "a clinic",
    "college": "a college",
    "hospital": "a hospital",
    "hotel": "a hotel",
    "institute": "an institute",
    "museum": "a museum",
    "prison": "a prison",
    "school": "a school",
    "university": "a university",
}
