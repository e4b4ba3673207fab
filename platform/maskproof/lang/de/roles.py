"""Judges, counsel and parties in German, Austrian and Swiss rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:kläger|beklagte|angeklagte|beschuldigte|beschwerdeführer|beschwerdegegner|antragsteller"
    "|antragsgegner|gesuchsteller|nebenkläger|privatkläger|zeug|geschädigte|betroffene|opfer"
    "|sachverständige)(?:in|innen|en|[enrs])?"
)
_LAWYER = (
    "(?:rechtsanw[aä]lt(?:in|innen|en?|s)?|fürsprecher(?:in)?|advokat(?:in)?|(?-i:RA(?:in|e)?)"
    "|(?:ober)?staatsanw[aä]lt(?:in)?)"
)
_CLERK = "(?:gerichtsschreiber|urkundsbeamt(?:er?|in))(?:in)?"
# A club or a firm has one too, so it shows no judge.
_CHAIR = "(?:vize)?präsident(?:in|en)?|vorsitzende[nr]?"

WORDS = Roles(
    judge=Office(
        titles_before=(
            r"(?:(?:vorsitzende|ehrenamtliche|nebenamtliche)[nr]? )?\p{L}*richter(?:in|innen|[ns])?"
            r"(?: am \p{L}+)?",
            _CLERK,
        ),
        titles_after=(
            r"(?:als )?(?:\p{L}*richter(?:in)?|beisitzer(?:in)?)",
            "präsidierendes mitglied",
        ),
        surely_before=(
            r"^\W*(?:besetzung|mitwirkend|es wirken mit)",
            rf"^(?:der|die|das) (?:präsident(?:in)?|einzelrichter(?:in)?|präsidierende mitglied|{_CLERK})"
            r"(?= ?:)",
        ),
        surely_after=(),
        acting_before=(
            r"durch(?: d(?:en|ie))?",
            r"unter (?:dem )?(?:vorsitz|mitwirkung)(?: de[rs]| von)?",
        ),
        acting_after=(r"(?:für recht )?erkannt|beschlossen|entschied|verurteilte|verkündete",),
    ),
    counsel=Office(
        titles_before=(_LAWYER, "(?:pflicht)?verteidiger(?:in|s)?"),
        titles_after=(_LAWYER,),
        surely_before=(
            r"(?:prozess|verfahrens)bevollmächtigte[nr]?(?: zu \d)?(?= ?:)",
            r"^\W*(?:pflicht)?verteidiger(?:in)?(?= ?:)",
        ),
        surely_after=(r"als (?:pflicht)?verteidiger(?:in)?",),
        acting_before=(r"(?:vertreten|verteidigt|verbeiständet) durch",),
        acting_after=(r"plädierte|trug vor|(?:wird )?als (?:amtliche|unentgeltliche)r? \p{L}+",),
    ),
    honorifics=(*r"herrn? frau dr prof lic iur jur mag der die den dem".split(), _CHAIR),
    qualifications=(_CHAIR,),
    after_a_title="am an beim in aus für als des".split(),
    joiners=("und", "sowie", "und/oder"),
    for_a_side=(rf"für (?:den|die|das) {_PARTY}",),
    before_a_party=(
        rf"(?<!(?:für|vertreter|verteidiger|anwalt) d\w\w ){_PARTY}",
        r"gegen|in sachen|ehefrau|ehemann|mutter|vater|sohn|tochter",
        r"(?:klage|beschwerde|aussage|berufung|revision) (?:des|der|von)",
    ),
    after_a_party=(
        rf"(?:als )?{_PARTY}",
        r"gegen|geb(?:oren)?|wohnhaft|in eigener sache|klagte?|sagte aus|erhob",
        r"(?:wurde|ist) (?:\w+ ){0,4}(?:angeklagt|verurteilt|entlassen|verhaftet|geboren)",
    ),
    discipline=("disziplinar\\w+", "anwaltsgericht\\w*", "dienstgericht\\w*", "rechtsbeugung"),
)
