"""The names of fields and columns in French forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("nom, noms"),
    personal_names=phrases(
        "prénom, prénoms, nom de famille, nom de naissance, nom d’usage, nom complet"
    ),
    people=phrases("""client, patient, salarié, locataire, titulaire, témoin, victime, enfant, père,
        mère, conjoint, médecin"""),
    addresses=phrases("adresse, domicile, rue"),
    places=phrases("ville, commune, localité, lieu de naissance"),
    births=phrases("date de naissance, naissance"),
    ages=phrases("âge"),
    qualifiers=phrases("de, du, la, et, n, numéro"),
    mail_headers=phrases("De, À"),
    not_values=phrases("inconnu, néant, oui, non, tous, montant, profession, pays"),
)
