"""What stands beside a name in Portuguese."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

_MALE = folded_set("Sr Senhor Srs Dom")
_FEMALE = folded_set("Sra Senhora Srta Dona Dra Srª Drª")

WORDS = NameWords(
    male=_MALE,
    female=_FEMALE,
    honorifics=_MALE | _FEMALE | folded_set("Dr Prof Eng Exmo Exma D"),
    married=folded_set("Sra Senhora"),
    offices=folded_set(
        """Juiz Juíza Desembargador Desembargadora Ministro Ministra Min Doutor Doutora Professor
        Professora Deputado Deputada Senador Conselheiro Delegado Sargento"""
    ),
    particles=folded_set("de da do das dos e"),
    roles=folded_set(
        """autor autora réu recorrente recorrido recorrida apelante apelado apelada agravante
        agravado agravada embargante embargado requerente requerido requerida reclamante
        reclamado reclamada impetrante paciente arguido acusado testemunha vítima advogado
        advogada procurador procuradora promotor presidente relator relatora revisor vogal
        secretário perito diretor parte marido esposa viúva filha pai mãe irmão irmã prezado
        prezada olá assunto"""
    ),
    public_words=folded_set(
        """tribunal tribunais corte juízo vara turma câmara seção secção plenário comarca
        procuradoria defensoria ministério governo parlamento senado congresso assembleia
        comissão conselho autoridade secretaria departamento agência administração polícia
        prefeitura município união república reino estado estados"""
    ),
    named_after=folded_set(
        """rua avenida praça largo parque colégio escola universidade hospital clínica ponte
        fundação instituto prémio prêmio banco grupo"""
    ),
    male_kin=folded_set("marido esposo pai filho irmão tio sobrinho neto"),
    female_kin=folded_set("esposa viúva mãe filha irmã tia sobrinha neta"),
    versus=folded_set("contra vs"),
    two_surnames=True,
)
