"""The words of street addresses, including the foreign ones that English documents quote."""

ROADS = tuple(
    """Street Road Avenue Lane Drive Crescent Close Place Terrace Parade Boulevard Highway Way Square
    Grove Gardens Row Mews Quay Walk Circuit Esplanade Rise Hill
    St Rd Ave Blvd Hwy Ln Cres Tce""".split()
)
DWELLINGS = ("unit", "flat", "apartment", r"apt\.?", "suite", "level")
POST_BOXES = ("G?PO Box", r"P\.O\. Box")
# After one of these, "Court" is a court of law and not a street.
BEFORE_A_COURT_OF_LAW = tuple(
    "The This High Supreme District Regional County Crown Federal Family Local Circuit".split()
)
# Before one of these, a number such as 1998 is a year and not a house's.
AFTER_A_YEAR = ("The", "High", "Supreme")
# As in "12 rue de la Paix".
LEADING_ROADS = ("rue", "avenue", "via", "calle")
ROAD_PARTICLES = ("de", "du", "des", "la", "del")
# As in "Bahnhofstrasse 12".
ROAD_ENDINGS = ("stra(?:ss|ß)e", "gasse", "weg", "platz", "straat", "gatan", "vej")
