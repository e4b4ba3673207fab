"""How German, Austrian and Swiss courts cite cases."""

from maskproof.lang.topics.citations import (
    NEXT_SWISS_REPORT,
    SWISS_DOCKET,
    SWISS_REPORT,
    Citations,
)

_COLLECTIONS = "BVerfGE|BVerfGK|BVerwGE|BGHZ|BGHSt|BAGE|BSGE|BFHE|RGZ|RGSt"
_JOURNALS = (
    "NJW|NStZ|NVwZ|NZA|NZS|GRUR|FamRZ|MDR|WM|ZIP|VersR|DStR|StV|StraFo|JZ|BFH/NV|BStBl(?: I+)?"
)

WORDS = Citations(
    versus=(r"\./\.", r"v\."),
    unsure_versus=("gegen", r"gg\.", r"c\."),
    within_a_party=frozenset("und u a von van de der die".split()),
    outside_a_party=frozenset(
        "vgl siehe in im urteil urteile entscheid sachen sache rechtssache fall egmr eugh".split()
    ),
    reports=(
        SWISS_REPORT,
        rf"(?:{_COLLECTIONS}) \d{{1,3}}, \d{{1,4}}",
        rf"(?:{_JOURNALS})(?:-RR)? \d{{4}}, \d{{1,4}}",
        r"SozR \d-\d{4} § ?\d+\w? Nr\.? \d+",
    ),
    later_reports=(NEXT_SWISS_REPORT, r"(?<=; )\d{1,3}, \d{1,4}(?= ?[<;)]| Rn)"),
    dockets=(
        SWISS_DOCKET,
        r"(?:B )?(?:[IVX]{1,4}a?|\d{1,2}) \p{Lu}\p{L}{0,4} (?:\(pat\) )?\d{1,5}[/.]\d\d[a-z]?(?: [RB]\b)?",
    ),
    rulings=("Urteile?n?", "Beschl[uü]sse?n?", "Entscheid(?:ung)?", r"Urt\.", r"Beschl\."),
    dated=("vom", r"v\."),
    pinpoints=(r"E\.", r"Erw\.", r"Rn\.?", r"Rz\.?", r"Rd[nN]r\.?", r"Tz\.", r"S\.?", r"Ziff\."),
    asides=("juris", r"<\d+(?: ff?\.?)?>", r"\[GK\]", r"Az\.:?", "Aktenzeichen"),
    cited_above=(r"a\. ?a\. ?O\.", "aaO", "juris"),
    citing=(r"vgl\.?", "siehe", "ebenso", r"st\. ?Rspr\.?", "Rechtsprechung", "zitierten"),
    before_a_short_name=("Urteil", "in Sachen", "Rechtssache", r"vgl\."),
    after_a_short_name=(r",? a\. ?a\. ?O\.", r"-(?:Urteil|Rechtsprechung|Entscheid)"),
    before_own_title=(
        "in (?:der )?(?:Rechts)?sachen?",
        *r"Aktenzeichen Az Geschäfts-?(?:nummer|Nr) Betreff Fundstellen? Urteil".split(),
    ),
    own_history=(
        "Rückweisungs\\w+",
        "(?:erste[nm]|frühere[nm]) Rechtsgang",
        "angefochtene[mnrs]?(?= \\(?$| \\w+ $)",
        "Vorinstanz(?:en)?:",
        "vorgehend",
        "in (?:dieser|derselben|gleicher) Sache",
        "(?:wies|hiess|hieß|hob|trat) (?:das Bundesgericht|der Senat)",
        "(?:das Bundesgericht|der Senat) (?:wies|hiess|hieß|hob|trat)",
        "zurück(?:ge|ver)wiesen(?=.{0,20}$)",
    ),
)
