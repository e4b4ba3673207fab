"""Judges, counsel and parties in Brazilian and Portuguese rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:autora?|réu|ré|recorrente|recorrid[oa]|apelante|apelad[oa]|agravante|agravad[oa]|paciente"
    "|impetrante|embargante|embargad[oa]|requerente|requerid[oa]|reclamante|reclamad[oa]|acusad[oa]"
    r"|arguid[oa]|testemunha|vítima|responsável|pacte|impte|recte|recdo|agte|agdo)s?(?: ?\(\w{1,3}\))*"
)
_JUDGE = (
    "(?:ministr[oa]s?|min|desembargador(?:a|es|as)?|des(?:a|ª)?|ju[ií]z(?:a|es)?|conselheir[oa]s?)"
    "(?:[ -](?:federal|de direito|substitut[oa]|convocad[oa]|relatora?|presidente))*"
)
_SEAT = r"(?:relatora?|revisora?|(?:\d[º°o] )?vogal)"

WORDS = Roles(
    judge=Office(
        titles_before=(_JUDGE,),
        titles_after=(_JUDGE, rf"{_SEAT}(?! d[aeo])"),
        surely_before=(r"(?:relator|revisor)(?:a|\(a\))?(?= ?:)", r"rel(?=\. ?(?:min|des))"),
        surely_after=(r"\(?(?:relatora?|revisora?|(?:\d[º°o] )?vogal)",),
        acting_before=(
            r"relatora?|relatoria d[oa]|presidência d[oa]",
            r"voto d[oa]",
            r"(?:proferid|relatad)[oa] pel[oa]",
            r"votaram(?: com o relator)?|presentes(?: à sessão)?|acordam",
        ),
        acting_after=(r"votou|votaram|decidiu|julgou|proferiu",),
    ),
    counsel=Office(
        titles_before=(
            r"advogad[oa]s?|defensora?(?: públic[oa])?|(?:sub)?procuradora?(?:-geral)?",
        ),
        titles_after=(r"advogad[oa]",),
        surely_before=(
            r"^\W*(?:advogad[oa]s?|adv|proc|procuradora?)\.?(?: ?\([\w/]{1,4}\))*(?= ?:)",
        ),
        surely_after=(r"\(?OAB",),
        acting_before=(r"(?:representad|defendid|assistid|patrocinad)[oa]s? (?:pel[oa]s?|por)",),
        acting_after=(r"sustentou|alegou",),
    ),
    honorifics=r"sra? srs senhora? senhores dra? exm[oa] excelentíssim[oa] eminente o a os as".split(),
    qualifications=("presidente",),
    after_a_title="de do da em pelo pela no na".split(),
    joiners=("e",),
    for_a_side=(rf"pel[oa]s? {_PARTY}",),
    before_a_party=(
        rf"(?<!(?:advogad[oa]|defensora?) d[oa] |pel[oa] ){_PARTY}(?: ?:)?",
        r"contra|em face d[eoa]|em favor d[eoa]|espos[oa]|mãe|pai|filh[oa]",
        r"(?:interpost|ajuizad|impetrad)[oa] (?:por|pel[oa])",
    ),
    after_a_party=(
        rf"(?:ora )?{_PARTY}(?! ?:)",
        r"contra|nascid[oa]|residente|em causa própria|ajuizou|interpôs|depôs",
        r"foi (?:condenad|pres|demitid|denunciad)[oa]",
    ),
    discipline=("disciplinar(?:es)?",),
)
