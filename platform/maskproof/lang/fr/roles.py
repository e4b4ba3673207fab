"""Judges, counsel and parties in French, Swiss and European rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:requérant|recourant|intimé|appelant|demandeur|demanderesse|défendeur|défenderesse|prévenu"
    "|accusé|plaignant|témoin|victime|partie civile)e?s?"
)
_JUDGE = (
    "(?:juges?(?: fédéra(?:le?s?|ux)| suppléante?| présidant)?"
    "|conseill(?:er|ère)s?(?: rapporteure?| doyen| référendaire)?|greffi(?:er|ère)|rapporteure?)"
)
# A club or a firm has one too, so it shows no judge.
_CHAIR = "(?:vice-|premier |première )?présidente?"

WORDS = Roles(
    judge=Office(
        titles_before=(_JUDGE,),
        titles_after=(rf"{_JUDGE}(?! d[eu'’](?! chambre| section))",),
        surely_before=(
            r"(?:cour|tribunal|chambre|audience)[\w ,]{0,40} sous la présidence de",
            r"^\W*composition(?: de la cour| du tribunal)?",
            r"(?:chambre|cour|tribunal|comité),? (?:était )?composée? de",
            rf"^(?:le|la) (?:{_JUDGE}|{_CHAIR})(?= ?:)",
        ),
        surely_after=(),
        acting_before=(
            "devant",
            "sur le rapport de",
            "(?:rendu|prononcé|signé)e? par",
            "(?:étaient présents|siégeaient)",
        ),
        acting_after=(r"a (?:statué|jugé|ordonné|condamné|prononcé)",),
    ),
    counsel=Office(
        titles_before=(r"(?-i:Mes?)|ma[îi]tres?|avocate?",),
        titles_after=(r"avocate?s?(?: générale?)?|procureure?|(?:leur |son )?agente?",),
        surely_before=(r"ayant pour avocat(?: plaidant| postulant)?",),
        surely_after=(rf"avocate?s? (?:de la |du |des |de l['’]){_PARTY}", r"\(?plaidant"),
        acting_before=(
            r"(?:représentée?s?|défendue?s?)(?: devant la cour)? par",
            r"assistée?s? (?:de|par)",
            r"(?:observations|conclusions|plaidoirie) de",
        ),
        acting_after=(r"a plaidé|plaide|soutient|fait valoir",),
    ),
    honorifics=(*r"mm? mmes? mlle monsieur madame messieurs mesdames dr le la les".split(), _CHAIR),
    qualifications=(_CHAIR,),
    after_a_title="à au aux de du des d près pour exerçant".split(),
    joiners=("et", "ainsi que", "substituant", "substituée? par"),
    for_a_side=(rf"pour (?:le |la |les |l['’]){_PARTY}",),
    before_a_party=(
        rf"(?<!(?:pour|avocate?|conseil) (?:l\w\w? |l['’]|du |de la |de l['’])){_PARTY}",
        r"contre|c/|épouse?|époux|mère|père|fils|fille",
        r"(?:recours|pourvoi|plainte|requête|témoignage) (?:de|(?:formée?|déposée?) par)",
    ),
    after_a_party=(
        rf"(?:le |la |l['’])?{_PARTY}",
        r"contre|c/|née?|domiciliée?|demeurant|en personne|a (?:témoigné|saisi|assigné|recouru)",
        r"a été (?:condamné|arrêté|licencié|inculpé|radié)e?",
    ),
    discipline=("disciplinaires?", "conseil de discipline"),
)
