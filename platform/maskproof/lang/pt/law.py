"""The statutes and courts of Brazil and Portugal."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_OF = r"(?:d[aeo]s? )"
_NAME = r"\p{Lu}[\p{L}-]+"

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"artigos? arts?\.? incisos?".split(),
        subdivisions=r"incisos? inc\. al[ií]neas? parágrafos? n\.?[º°]s? §§? arts?\.".split(),
        conjunctions=("e", "ou", "a", "c/c"),
        of_the=("da", "do"),
        numbered=r"""(?i:lei)(?:\s(?i:complementar|federal|estadual|distrital|municipal))?
        Decreto(?:-[Ll]ei)? Medida\sProvisória MP Emenda\sConstitucional S[úu]mula(?:\sVinculante)?
        SÚMULA Resolução Portaria Instrução\sNormativa Diretiva Regulamento""".split(),
        acronyms="CPC CPP CPM CPPM CLT CDC CTN CRFB LINDB LGPD CEDH TFUE RGPD".split(),
        any_acronym=True,
        names=Names(
            heads=("Código(?! Postal)", "Constituição", "Lei", "Estatuto", "Regimento"),
            before=(),
            after=(
                " (?i:civil|penal|militar|federal|orgânica|tributário|nacional|interno|portuguesa)",
                rf" {_OF}(?i:processo|trabalho|república|defesa|consumidor|trânsito"
                r"|criança e do adolescente|distrito)",
            ),
        ),
    ),
    courts=Names(
        heads=("Tribunal", "TRIBUNAL", "Vara", "VARA", "Juizado", "Turma", "TURMA", "Corte"),
        before=(
            "(?i:suprem[oa]|superior|primeira|segunda|terceira|quarta|quinta|sexta)",
            r"\d\d?[ªa]",
        ),
        after=(
            r" (?i:federal|superior|regional|constitucional|militar|eleitoral|pleno|especial|c[íi]vel"
            r"|criminal|administrativo|judicial|europeu|recursal)",
            rf" (?i:{_OF}(?:justiça|trabalho|contas|união|relação|júri|estado|comarca|família"
            r"|distrito|fazenda pública|direitos humanos|\d\d?ª região))",
            r" e (?:dos )?Territórios",
            rf"(?<!Corte|Vara|Turma) {_OF}(?:São |Santa |Rio de |Rio Grande do |Minas |Mato )?{_NAME}",
        ),
    ),
    bodies=(
        "Ministério Público(?: Federal| Militar| do Trabalho)?",
        *r"STF STJ STM TST TSE TCU TRF\d? TRT TJUE TEDH TJ-?[A-Z]{2,3}".split(),
    ),
    set_phrases=("Habeas Corpus", "HABEAS CORPUS", r"C[FP]C?/(?:19|20)?\d\d", "DJ[eEU]"),
    prosecutors=frozenset({"ministerio publico", "uniao"}),
    defining=("significa", "designa"),
    also_called=("doravante(?: denominad[oa])?", "(?:também )?conhecid[oa] (?:como|por)", "vulgo"),
)
