"""What hardening spares in French, and what it reads beside it."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

WORDS = HardeningWords(
    legal_words=folded_set(
        """accusation accusé acquitter acte action admettre admission allégation alléguer amende
        annulation annuler appel appelant applicable application arbitraire arrêt article
        assistance audience autorité avocat cantonal cassation cause chambre civil code
        compétence compétent conclure conclusion condamnation condamner confirmer considérant
        considérer constatation constitutionnel contester contrat convention cour débouter
        décision déclarer défendeur défense délai demande demandeur dépens déposer détention
        dispositif disposition dommage droit enquête espèce examen exécution expertise fait
        fondé frais gouvernement greffe grief inadmissible indemnité infraction instance
        instruction interjeter intimé invoquer irrecevable irrecevabilité juge jugement
        judiciaire juridiction juridique jurisprudence légal législation litige litigieux loi
        mémoire mesure motif motivation moyen notification notifier nullité obligation
        observation ordonnance ordonner paragraphe partie peine pénal plainte pourvoi précité
        préjudice prescription prétention preuve prévenu procédure procès procureur prononcer
        protocole recevable recevabilité recourant recours réformer règlement rejet rejeter
        renvoi renvoyer requérant requête responsabilité saisir sentence statuer subsidiaire
        sursis témoin tribunal unanimité violation violer alinéa consid art
        recourante requérante intimée demanderesse défenderesse appelante prévenue accusée"""
    ),
    filler_words=folded_set(
        """monsieur madame mme né née décédé décédée néanmoins partant enfin notamment plutôt
        tant tel telle tels telles quant certes autant ailleurs"""
    ),
    operative_headings=(
        r"par ces motifs\b",
        r"(?:le tribunal|la cour)\b[^\n]{0,60}(?:prononce|arrête|décide) ?:",
        r"dispositif ?[.:]?[ \t\r]*$",
    ),
    outcomes=(
        r"(?:est|sont|doit être) (?:\w+ )?(?:rejeté|admis|annulé|confirmé|irrecevable|renvoyé|mis)e?s?",
        "rejette|casse|condamne|déboute|versera",
    ),
    before_its_date=("du",),
    weekdays=tuple("lundi mardi mercredi jeudi vendredi samedi dimanche".split()),
    birth_or_death=("née?s?", r"né\(e\)", "décédée?s?", "morte?", "naissance", "décès", "naquit"),
    before_a_life_date=("le", "en"),
    before_a_birthplace=(
        "née?s?",
        "naquit",
        "originaire de",
        "natif de",
        "native de",
        "lieu de naissance",
    ),
    in_a_place=("à", "au", "en"),
    name_notes=("prononcé", "prononciation", "romanisé", "née"),
    before_a_title=tuple(
        "roman livre film série album chanson opéra poème tableau intitulée?".split()
    ),
    infinitive_endings=("er", "ir", "re"),
    vaguer_dates={
        "le": ("en {year}", "dans les années {decade}"),
        "du": ("de {year}", "des années {decade}"),
        "en": ("en {year}", "dans les années {decade}"),
    },
    before_a_limit=folded_set(
        "avant après depuis dès entre et ou pour vers tard partir compter date au"
    ),
)
