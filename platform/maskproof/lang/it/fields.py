"""The names of fields and columns in Italian forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("nome, nomi"),
    personal_names=phrases("cognome, cognomi, nominativo, nome completo"),
    people=phrases("""cliente, paziente, dipendente, inquilino, titolare, testimone, figlio, padre,
        madre, coniuge, medico"""),
    addresses=phrases("indirizzo, residenza, domicilio"),
    places=phrases("città, comune, luogo di nascita"),
    births=phrases("data di nascita, nascita"),
    ages=phrases("età"),
    qualifiers=phrases("del, della, di, e, numero"),
    mail_headers=phrases("Da, A"),
    not_values=phrases("sconosciuto, nessuno, sì, tutti, data, importo, firma, professione"),
)
