"""Which kind of thing each of some French words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """acteur actrice agriculteur architecte artiste banquier boucher boulanger chanteur
        chauffeur chirurgien coiffeur commerçant comptable cuisinier curé dentiste écrivain
        électricien enseignant entraîneur entrepreneur évêque footballeur gendarme imam
        infirmier infirmière ingénieur instituteur jardinier journaliste maçon mécanicien
        médecin menuisier militaire moine musicien ouvrier pasteur peintre pharmacien pilote
        plombier policier pompier prêtre psychiatre serveur soldat vigneron"""
    ),
    occupation_endings=("ologue", "ologiste", "therapeute"),
    health=folded_set(
        """alcoolisme amputation anorexie asthme autisme aveugle cancer cécité démence dépression
        diabète enceinte épilepsie fracture grossesse handicap paralysie psychose sclérose
        sida surdité syndrome toxicomanie tuberculose tumeur VIH hépatite"""
    ),
    health_endings=("emie", "ectomie", "plegie", "phrenie", "opathie", "inome"),
    pastimes=folded_set(
        """athlétisme basket boxe cyclisme échecs escrime football golf handball hockey judo
        karaté natation rugby ski tennis"""
    ),
    instruments=folded_set(
        """accordéon clarinette flûte guitare harpe orgue piano saxophone trompette violon
        violoncelle"""
    ),
    offences=folded_set(
        """assassinat blanchiment brigandage cambriolage chantage contrebande corruption
        enlèvement escroquerie espionnage extorsion fraude homicide incendie inceste
        infanticide meurtre terrorisme trafic viol"""
    ),
    achievements=folded_set("champion finaliste lauréat médaille médaillé trophée vainqueur"),
    religions=folded_set(
        """athée bouddhiste catholique évangélique hindou islam juif musulman orthodoxe
        protestant"""
    ),
    relatives=folded_set(
        """cousin épouse fille fils frère jumeau mari mère neveu nièce oncle père sœur tante
        veuve"""
    ),
    general_words=folded_set(
        """académie aéroport association banque clinique club collège district école église
        fédéral fondation gare groupe hôpital hôtel île institut lycée musée national parti
        prison prix province région rue société université village ville SA CHF"""
    ),
)
