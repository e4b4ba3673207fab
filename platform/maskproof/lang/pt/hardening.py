"""What hardening spares in Portuguese, and what it reads beside it."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

WORDS = HardeningWords(
    legal_words=folded_set(
        """absolver ação acórdão acusação acusado administrativo admissibilidade admitir advogado
        agravante agravado agravo alegação alegar anular apelação apelante aplicação aplicável
        artigo ato audiência autor autoridade autos cabível causa civil código competência
        competente condenação condenar conhecer constitucional contrato crime custas dano
        decisão declarar decreto defesa deferir demanda denúncia desembargador despacho
        desprovido direito dispositivo embargante embargos ementa exame execução fato facto
        fundamentação fundamento governo honorários impugnar improcedente inciso indeferir
        indenização inquérito instância instrução interpor intimação judicial juiz juízo
        julgado julgamento julgar jurídico jurisdição jurisprudência legal legislação lei
        liminar mandado medida mérito motivo multa norma notificação nulidade obrigação
        parágrafo parte pedido pena penal petição prazo preliminar prescrição pretensão prisão
        procedente procedimento processo processual procurador prova provimento reclamação
        reclamante reclamada recorrente recorrido recurso regimental rejeitar relator
        relatório requerente requerer resolução responsabilidade réu sentença súmula
        testemunha tribunal turma unanimidade violação violar voto art fls"""
    ),
    filler_words=folded_set(
        """senhor senhora sra nascido nascida nasceu faleceu todavia entretanto ademais outrossim
        tanto tal tais acerca quanto"""
    ),
    operative_headings=(
        r"(?:ante|diante d|pel|em face d)\s?o exposto\b",
        r"isto posto\b",
        r"acordam\b",
        r"(?:dispositivo|decisão)[.:]?[ \t\r]*$",
    ),
    outcomes=(
        "(?:neg(?:o|ar|a-se)|d(?:ou|ar|á-se))(?:-lhe)? (?:parcial )?provimento",
        r"julg(?:o|ar|a-se) (?:\w+ )?(?:im)?procedente",
        r"recurso (?:\w+ ){0,2}(?:des|im)?provido|condeno|absolvo",
    ),
    before_its_date=("de",),
    weekdays=tuple(
        "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo".split()
    ),
    birth_or_death=(
        "nascid[oa]s?",
        "nasceu",
        "nascimento",
        "falecid[oa]",
        "faleceu",
        "morreu",
        "óbito",
    ),
    before_a_life_date=("em", "a", "aos", "no dia"),
    before_a_birthplace=("nascid[oa]s?", "nasceu", "natural d[eoa]", "naturalidade"),
    in_a_place=("em", "no", "na"),
    name_notes=("pronunciado", "pronúncia", "romanizado", "nascida"),
    before_a_title=tuple(
        "romance livro filme série álbum canção ópera poema quadro intitulad[oa]".split()
    ),
    infinitive_endings=("ar", "er", "ir"),
    vaguer_dates={
        "em": ("em {year}", "na década de {decade}"),
        "de": ("de {year}", "da década de {decade}"),
    },
    before_a_limit=folded_set("antes depois desde até entre e ou partir após"),
)
