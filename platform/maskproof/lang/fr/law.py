"""The statutes and courts of France, Belgium and Switzerland."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_OF = r"(?:de la |de l['’]|des |du |de |d['’])"
_NAME = r"\p{Lu}[\p{L}-]+"

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"articles?(?:\s[LRD]\.?)? art\.?(?:\s[LRD]\.?)? paragraphes?".split(),
        subdivisions=r"al\.? alinéas? let\.? ch\.? par\.? §§? art\.?".split(),
        conjunctions=("et", "ou", "à"),
        of_the=("de la", "du"),
        numbered=r"[Ll]oi [Dd]écret [Dd]irective [Rr]èglement Protocole RS".split(),
        acronyms="LTF LDIP LPGA CPC CPP CEDH TFUE RGPD CESEDA CLug".split(),
        any_acronym=True,
        names=Names(
            heads=("[Cc]ode", "Convention", "Constitution", "Charte"),
            before=(),
            after=(
                " (?:civile?|pénale?|rural|général|fédérale|suisse|européenne)",
                rf" {_OF}(?:procédure|travail|commerce|impôts|obligations|assurances|consommation"
                r"|sécurité sociale|santé publique|justice administrative|route|sauvegarde"
                r"|droits de l['’][Hh]omme|droits fondamentaux)",
            ),
        ),
    ),
    courts=Names(
        heads=("[Cc]our", "[Tt]ribunal", "COUR", "TRIBUNAL", "[Cc]onseil(?= de prud)"),
        before=("Haute",),
        after=(
            r" (?i:fédéral|cantonale?|suisse|administrati(?:f|ve)|correctionnel|judiciaire|suprême"
            r"|constitutionnel(?:le)?|européenne|civile?|pénale?|régional|criminel(?:le)?)",
            rf" {_OF}(?i:cassation|appel|assises|justice|(?:grande |première )?instance|commerce"
            r"|prud['’]hommes|police|arrondissement|district|canton|droit|comptes|assurances"
            r"|droits de l['’]homme|Union européenne)",
            rf"(?<!our|unal) {_OF}{_NAME}",
        ),
    ),
    bodies=("Conseil d['’][ÉE]tat", "Conseil constitutionnel", "Grande Chambre", "CJUE", "CourEDH"),
    set_phrases=(r"Cst\.", r"op\. cit\.", r"C\. (?:civ|pén|trav|com)\."),
    prosecutors=frozenset({"ministere public"}),
    defining=("désigne", "signifie", "s['’]entend"),
    also_called=("ci-après(?: dénommée?)?", "dite?|surnommée?", "née", "alias"),
)
