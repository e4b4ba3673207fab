"""The statutes and courts of Italy and Switzerland."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_OF = r"(?:della |dell['’]|delle |del |dei |di |d['’])"
_NAME = r"\p{Lu}[\p{L}-]+"

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"articol[oi] artt?\.? paragraf[oi]".split(),
        subdivisions=r"comm[ai] co\. cpv\.? lett\.? n\. par\.? §§? art\.?".split(),
        conjunctions=("e", "ed", "o"),
        of_the=("della", "del"),
        numbered=r"""[Ll]egge [Dd]ecreto(?:[\s-]legge|\slegislativo)? [Dd]\.\s?[Ll]gs\.? [Dd]\.[Ll]\.
        [Dd]\.P\.R\. [Dd]irettiva [Rr]egolamento Protocollo RS""".split(),
        acronyms="LTF LDIP LPGA LEF CPC CPP CEDU TFUE GDPR CLug".split(),
        any_acronym=True,
        names=Names(
            heads=("[Cc]odice(?! fiscale)", "Convenzione", "Costituzione"),
            before=(),
            after=(
                " (?:civile|penale|federale|svizzer[oa]|europea)",
                rf" {_OF}(?:procedura|strada|obbligazioni|consumo|diritti dell['’]uomo)",
            ),
        ),
    ),
    courts=Names(
        heads=("Corte", "CORTE", "[Tt]ribunale", "TRIBUNALE", "Pretura", "Procura", "TAR"),
        before=("Suprema", "SUPREMA"),
        after=(
            r" (?i:federale|cantonale|svizzero|amministrativo|regionale|ordinario|suprema|penale"
            r"|costituzionale|europea|civile)",
            rf" (?i:{_OF}(?:cassazione|appello|assise|giustizia|conti|diritto|sorveglianza|riesame"
            r"|repubblica|distretto|diritti dell['’]uomo|Unione europea))",
            rf" del Canton[e]? {_NAME}",
            rf"(?<!Corte) di {_NAME}",
        ),
    ),
    bodies=("Cassazione", "Consiglio di Stato", "Sezioni [Uu]nite", "CGUE"),
    set_phrases=(r"Cost\.", r"op\. cit\.", r"c\.p\.[cp]\.", r"c\.[cp]\."),
    prosecutors=frozenset({"pubblico ministero", "ministero pubblico"}),
    defining=("significa", "indica", "si intende"),
    also_called=("(?:qui )?(?:di|in) seguito", "d['’]ora in poi", "dett[oa]", "alias"),
)
