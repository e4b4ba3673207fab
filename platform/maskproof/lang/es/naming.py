"""What stands beside a name in Spanish."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

_MALE = folded_set("Sr Señor Sres Señores Don D")
_FEMALE = folded_set("Sra Señora Srta Señorita Doña Dña Dª Dra")

WORDS = NameWords(
    male=_MALE,
    female=_FEMALE,
    honorifics=_MALE | _FEMALE | folded_set("Dr Prof Lic Ldo Lda Excmo Excma Ilmo Ilma"),
    married=folded_set("Sra Señora"),
    offices=folded_set(
        """Juez Jueza Jueces Magistrado Magistrada Letrado Letrada Doctor Doctora Profesor Profesora
        Licenciado Inspector Sargento"""
    ),
    particles=folded_set("de del la las los y i"),
    roles=folded_set(
        """demandante demandantes demandado demandada recurrente recurrido apelante acusado
        acusada imputado denunciante querellante solicitante testigo víctima abogado abogada
        procurador procuradora fiscal presidente presidenta ponente secretario secretaria
        perito agente director parte paciente esposo esposa marido viuda hijo hija padre madre
        hermano hermana estimado estimada hola asunto"""
    ),
    public_words=folded_set(
        """tribunal tribunales corte juzgado audiencia sala sección fiscalía ministerio ministro
        gobierno parlamento senado congreso asamblea comisión comité consejo autoridad oficina
        departamento dirección agencia administración policía ayuntamiento municipio
        diputación junta república reino estado estados"""
    ),
    named_after=folded_set(
        """calle avenida plaza paseo parque colegio escuela universidad hospital clínica puente
        fundación instituto premio banco grupo"""
    ),
    male_kin=folded_set("marido esposo padre hijo hermano tío sobrino nieto"),
    female_kin=folded_set("esposa viuda madre hija hermana tía sobrina nieta"),
    versus=folded_set("c contra"),
    two_surnames=True,
)
