"""What stands beside a name in French."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

_MALE = folded_set("M Monsieur MM Messieurs Sieur")
_FEMALE = folded_set("Mme Madame Mmes Mlle Mademoiselle")

WORDS = NameWords(
    male=_MALE,
    female=_FEMALE,
    honorifics=_MALE | _FEMALE | folded_set("Me Maître Mes Dr Dre Pr Prof Mgr"),
    married=folded_set("Mme Madame"),
    offices=folded_set(
        """Juge Juges Docteur Docteure Professeur Professeure Commissaire Inspecteur Brigadier
        Capitaine Abbé"""
    ),
    particles=folded_set("de du des la le d van von der den"),
    roles=folded_set(
        """requérant requérante requérants recourant recourante intimé intimée demandeur
        demanderesse défendeur défenderesse appelant appelante prévenu prévenue accusé accusée
        plaignant plaignante témoin victime avocat avocate conseil président présidente
        greffier greffière procureur procureure rapporteur expert agent directeur secrétaire
        partie époux épouse veuve consorts fils fille père mère frère sœur cher chère bonjour
        objet"""
    ),
    public_words=folded_set(
        """cour cours tribunal tribunaux chambre section parquet ministère ministre gouvernement
        parlement sénat assemblée commission comité conseil autorité office département
        direction administration police gendarmerie préfecture préfet mairie commune canton
        confédération république royaume état états"""
    ),
    named_after=folded_set(
        """rue avenue boulevard place quai parc lycée collège école université hôpital clinique
        pont fondation institut prix banque groupe"""
    ),
    male_kin=folded_set("mari époux père fils frère oncle neveu"),
    female_kin=folded_set("épouse veuve mère fille sœur tante nièce"),
    versus=folded_set("c contre"),
)
