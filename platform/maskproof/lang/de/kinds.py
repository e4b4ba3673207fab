"""Which kind of thing each of some German words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """Apotheker Architekt Arzt Ärztin Bäcker Bankier Bauer Bischof Buchhalter Chauffeur
        Chirurg Coiffeur Dirigent Dolmetscher Elektriker Fahrer Förster Fotograf Friseur
        Gärtner Hebamme Imam Imker Ingenieur Journalist Kaufmann Kellner Koch Köchin Künstler
        Landwirt Lehrer Maler Maurer Metzger Mönch Musiker Nonne Pfarrer Pilot Polizist
        Priester Psychiater Sänger Schauspieler Schreiner Schriftsteller Soldat Trainer
        Treuhänder Unternehmer Verkäufer Winzer Wirt"""
    ),
    occupation_endings=(
        "ologe",
        "ologin",
        "arzt",
        "arztin",
        "therapeut",
        "mechaniker",
        "techniker",
        "meister",
        "pfleger",
        "spieler",
        "lehrer",
        "handler",
    ),
    health=folded_set(
        """Alkoholismus Amputation Asthma Autismus Behinderung blind Demenz Depression Diabetes
        Epilepsie Fehlgeburt gehörlos HIV Krebs Lähmung Magersucht Psychose schwanger
        Schwangerschaft Sklerose Sucht Tuberkulose Tumor"""
    ),
    health_endings=(
        "itis",
        "amie",
        "ektomie",
        "plegie",
        "phrenie",
        "pathie",
        "karzinom",
        "syndrom",
        "krebs",
        "fraktur",
    ),
    pastimes=folded_set(
        """Basketball Eishockey Fussball Golf Handball Judo Karate Leichtathletik Radsport Schach
        Skifahren Tennis Volleyball"""
    ),
    instruments=folded_set(
        """Akkordeon Cello Flöte Geige Gitarre Harfe Klarinette Klavier Orgel Posaune Saxophon
        Trompete"""
    ),
    offences=folded_set(
        """Bestechung Betrug Brandstiftung Diebstahl Einbruch Entführung Erpressung Geldwäsche
        Geldwäscherei Körperverletzung Meineid Menschenhandel Mord Raub Schmuggel Spionage
        Totschlag Tötung Urkundenfälschung Vergewaltigung Veruntreuung"""
    ),
    achievements=folded_set("Finalist Medaille Olympiasieger Pokal Preisträger Sieger Weltmeister"),
    religions=folded_set(
        """Atheist Buddhist evangelisch Hindu Islam Jude jüdisch Katholik katholisch Muslim
        muslimisch Protestant reformiert"""
    ),
    relatives=folded_set(
        """Bruder Cousin Cousine Ehefrau Ehemann Enkel Enkelin Grossmutter Grossvater Mutter
        Neffe Nichte Onkel Schwester Sohn Stiefmutter Stiefsohn Stieftochter Stiefvater Tante
        Tochter Vater Witwe Zwilling"""
    ),
    general_words=folded_set(
        """Akademie Bahnhof Bank Bezirk Dorf Flughafen Gefängnis Gesellschaft Gruppe Hotel Insel
        Institut Kirche Klinik Krankenhaus Kreis Land Museum Partei Preis Schule Spital Stadt
        Stiftung Strasse Universität Verband Verein AG GmbH CHF Fr"""
    ),
)
