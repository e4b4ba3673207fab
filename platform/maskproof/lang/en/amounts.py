"""Spelt numbers, currencies and units of measurement."""

SPELT_NUMBERS = tuple(
    """one two three four five six seven eight nine ten eleven twelve
    (?:thir|four|fif|six|seven|eigh|nine)teen (?:twen|thir|for|fif|six|seven|eigh|nine)ty
    hundred thousand million billion""".split()
)
# As in "two hundred and six".
NUMBERS_BEFORE_AND = ("hundred", "thousand")
SCALES = tuple("thousand million billion lakhs? crores? bn [km]".split())
# The scales that are multiplied out when an answer is marked.
SCALE_VALUES = {"k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
CURRENCY_CODES = tuple(
    """EUR USD GBP CHF AUD CAD NZD JPY CNY INR BRL ZAR SEK NOK DKK ISK PLN PLZ CZK SKK HUF RON ROL
    BGN HRK RSD RUB RUR UAH MDL GEL AMD AZN TRY TRL YTL TL DEM DM FRF ATS ITL ESP PTE NLG BEF FIM
    GRD IEP CYP MTL SIT LTL LVL EEK SGD HKD""".split()
)
CURRENCY_ABBREVIATIONS = (r"Rs\.?", r"Fr\.")
CURRENCIES = (
    "pounds?(?: sterling)?",
    *"""euros? dollars? cents? francs? liras? lire zlotys? kron[eo]r crowns? marks? schillings?
    ro?ubles? hryvnias? forints? korunas? lei levs? kunas? dinars? rupees? pesos? pesetas? escudos?
    guilders? drachmas? yen yuan rand""".split(),
)
# As in "new Turkish liras".
BEFORE_A_CURRENCY = ("new", "old")
POWERS = ("square ", "cubic ", r"sq\.? ?")
# Units that may follow a power.
BASE_UNITS = ("(?:kilo|centi|milli)?(?:met(?:re|er)s?|grams?)", "[kcm]?m[²2]?", "feet", "miles?")
OTHER_UNITS = ("per ?cent", "hectares?", "acres?", "kg", "tonnes?", "tons?", "lit(?:re|er)s?")
