"""Judges, counsel and parties in Spanish, Latin American and European rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:demandante|demandad[oa]|recurrente|recurrid[oa]|apelante|apelad[oa]|acusad[oa]|actora?"
    "|querellante|denunciante|testigo|víctima|investigad[oa])s?"
)
_JUDGE = "(?:jue(?:za?|ces)|magistrad[oa]s?(?:[ -](?:juez|ponente))?|ponente)"
_LAWYER = "(?:abogad[oa]s?(?: del estado)?|letrad[oa]s?|procurador(?:a|es)?(?: de los tribunales)?)"
# A club or a firm has one too, so it shows no judge.
_CHAIR = "(?:vice)?president[ea]"

WORDS = Roles(
    judge=Office(
        titles_before=(_JUDGE,),
        titles_after=(rf"{_JUDGE}(?! de(?! sala| sección))", "secretari[oa] de sección"),
        surely_before=(
            r"(?:ha sido|siendo) ponente",
            r"^\W*(?:magistrad[oa] )?ponente(?= ?:)",
            r"(?:sala|tribunal|sección|pleno)[\w ]{0,40},? (?:compuest|integrad|formad)[oa] por",
            r"^\W*(?:excm|ilm)[oa]s\.? sr[ea]s",
        ),
        surely_after=(),
        acting_before=("ante", "(?:dictad|presidid|firmad)[oa] por", "vistos? por(?: mí)?"),
        acting_after=(r"dictó|resolvió|condenó|acordó|ha dictado",),
    ),
    counsel=Office(
        titles_before=(_LAWYER, "fiscal"),
        titles_after=(_LAWYER, "(?:su )?agente"),
        surely_before=(r"bajo la dirección letrada de", rf"^\W*{_LAWYER}(?:/a)?(?= ?:)"),
        surely_after=(rf"{_LAWYER} (?:del|de la|de los) {_PARTY}",),
        acting_before=(
            r"(?:representad|defendid|asistid|dirigid)[oa]s?(?: ante el tribunal)? (?:por|del?)",
        ),
        acting_after=(r"alegó|sostuvo|argumentó",),
    ),
    honorifics=(
        *r"sr(?:a|es|as)? señora? don doña d(?:\.?ª|ña)? dra? (?:excm|ilm)[oa] el la los".split(),
        _CHAIR,
    ),
    qualifications=(_CHAIR,),
    after_a_title="de del en por".split(),
    joiners=("y", "e"),
    for_a_side=(rf"(?:por|en (?:nombre|representación) de)l? (?:el |la |los )?{_PARTY}",),
    before_a_party=(
        rf"(?<!(?:abogad[oa]|letrad[oa]) (?:del |de la )){_PARTY}",
        r"contra|frente a|espos[oa]|madre|padre|hij[oa]",
        r"(?:recurso|demanda|querella) (?:interpuest[oa] por|de)",
    ),
    after_a_party=(
        rf"(?:el |la |como )?{_PARTY}",
        r"contra|nacid[oa]|con domicilio|en su propi[oa] (?:nombre|defensa)|testificó|demandó",
        r"fue (?:condenad|detenid|despedid|acusad)[oa]",
    ),
    discipline=("disciplinari[oa]s?", "prevaricación"),
)
