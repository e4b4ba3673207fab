"""Judges, counsel and parties in Italian and Swiss rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:(?:contro)?ricorrent[ei]|opponent[ei]|appellant[ei]|attor[ei]|attrice|convenut[oaie]"
    "|imputat[oaie]|indagat[oaie]|resistent[ei]|test(?:e|imone)|vittima|parte civile)"
)
_JUDGE = (
    r"(?:giudic[ei](?: federal[ei]| supplente| presidente| unic[oa])?"
    r"|(?:rel\. )?consiglier[ea](?: relatore| estensore)?|relatore|estensore|cancellier[ea])"
)
# A club or a firm has one too, so it shows no judge.
_CHAIR = "(?:vice)?presidente"

WORDS = Roles(
    judge=Office(
        titles_before=(_JUDGE,),
        titles_after=(rf"{_JUDGE}(?! d[ei])",),
        surely_before=(
            r"^\W*composizione",
            r"compost[oa] da(?:i|gli)(?: \S+){0,3} (?:magistrati|giudici)",
            rf"^(?:il|la) (?:{_JUDGE}|{_CHAIR})(?= ?:)",
        ),
        surely_after=(),
        acting_before=(
            r"(?:davanti|dinanzi|innanzi) al(?:la)?",
            r"(?:svolta|presieduta|presieduto|pronunciata) dal(?:la)?",
            r"(?:in|nella) persona del(?:la)?",
        ),
        acting_after=(r"ha (?:pronunciato|deciso|condannato|disposto|emesso)",),
    ),
    counsel=Office(
        titles_before=(
            r"avv(?:\.t[oi]|ocat[oaie])?|difensore|(?:sostituto )?procuratore generale",
        ),
        titles_after=(r"avvocat[oa]",),
        surely_before=(r"^\W*difensor[ei](?= ?:)", r"udito il difensore"),
        surely_after=(rf"difensore (?:del|della|dell['’]) ?{_PARTY}",),
        acting_before=(
            r"(?:patrocinat|rappresentat|difes|assistit)[oaie] da(?:l|ll['’]|lla|gli)?",
            r"con il patrocinio de(?:l|ll['’]|gli)",
            r"udit[oa](?: l['’])?",
        ),
        acting_after=(r"ha (?:concluso|sostenuto|eccepito)",),
    ),
    honorifics=(*r"sig(?:\.ra)? signor[ae]? dott(?:\.ssa)? dr prof il la".split(), _CHAIR),
    qualifications=(_CHAIR,),
    after_a_title="a in di del della presso per".split(),
    joiners=("e", "ed", "nonché", "e dall['’]"),
    for_a_side=(rf"per (?:il |la |l['’]|i ){_PARTY}",),
    before_a_party=(
        rf"(?<!(?:per|difensore) (?:il |la |l['’]|del |della |dell['’])){_PARTY}",
        r"contro|nei confronti d(?:i|el|ell['’])|moglie|marito|madre|padre|figli[oa]",
        r"(?:ricorso|appello) (?:proposto da(?:l|ll['’])?|di)",
    ),
    after_a_party=(
        _PARTY,
        r"contro|nat[oa]|residente|in proprio|ha (?:testimoniato|proposto ricorso|impugnato)",
        r"è stat[oa] (?:condannat|arrestat|licenziat|radiat)[oa]",
    ),
    discipline=("disciplinar[ei]",),
)
