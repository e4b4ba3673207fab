"""Words that say what the text beside them is: a phone number, an id, a vessel, a short name."""

BEFORE_A_PHONE_NUMBER = tuple(
    "tel (?:tele)?phone[ds]? ph mob(?:ile)? cell fax call(?:ed)? r[ai]ng contact".split()
)
# As in "docket 17-3994".
BEFORE_A_DOCKET_NUMBER = ("case", "docket")
# As in "appeal no. 12".
PROCEEDINGS = tuple(
    "case application appeal claim docket file matter petition proceeding suit action".split()
)
AFTER_PROCEEDINGS = (r"nos?\b\.?", "numbers?")
KINDS_OF_ID = (
    *"""ABN ACN TFN SSN NHS BSB IBAN VAT medicare passport licen[cs]e account policy invoice booking
    ref reference registration plate ID""".split(),
    "social security",
    "tax file",
)
# As in "passport number was".
AFTER_A_KIND_OF_ID = (r"no\b\.?", "number", "code")
COPULAS = ("is", "was")
BEFORE_ANY_NUMBER = (r"nos?\.", r"nr\.?", "number")
# Kinds of id, folded, that a model takes for a name.
ID_WORDS = frozenset("abn acn tfn ssn nhs bsb iban vat gst id zip".split())

VESSEL_PREFIXES = ("M[VY]", "S[SVY]", "FV", "HMA?S")
# A capitalised word straight after one of these is its name.
VESSELS = tuple("vessel ship yacht ferry trawler barge".split())
# These need quotation marks, or a word such as "named".
NAMED_THINGS = (
    *VESSELS,
    *"boat car truck vehicle property farm estate homestead house cottage station".split(),
)
NAMING_WORDS = ("named", "called", "known as")

BEFORE_A_DEFINED_TERM = (
    r"(?:who is |also |better )*known (?:to \w+ )?as",
    "(?:who )?goes by",
    "trading as",
    "t/a",
    r"a\.?k\.?a\.?",
    "n[ée]e",
    "hereinafter(?: called)?",
)

AUTHOR_FIELD = "Author"
MAIL_FIELDS = ("from", "to", "b?cc")
CLOSINGS = (
    "thanks?(?: you)?",
    r"(?:\w+ )?regards",
    "best(?: wishes)?",
    "cheers",
    r"yours(?: \w+)?",
)
# Words that open a line and end in a colon, as a speaker's name does.
FIELD_NAMES = frozenset(
    """tel fax memo email ref bcc fwd encl enc annex annexure addendum docket keywords catchwords
    coram citation held appellee appellants respondents plaintiffs defendants applicants intervener
    rapporteur affidavit""".split()
)
# They look like somebody's initials.
NOT_INITIALS = tuple(r"U\.[SKN] E\.[UC] S\.A N\.V B\.V A\.[SŞD] P\.[OS] D\.C N\.B".split())
