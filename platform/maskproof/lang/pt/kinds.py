"""Which kind of thing each of some Portuguese words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """açougueiro agricultor arquiteto artista ator atriz banqueiro bispo bombeiro
        cabeleireiro caminhoneiro cantor carpinteiro cirurgião comerciante contador cozinheiro
        dentista eletricista empresário enfermeiro engenheiro escritor farmacêutico freira
        futebolista garçom jardineiro jornalista mecânico médico militar mineiro motorista
        músico operário padeiro padre pastor pedreiro pescador piloto pintor policial
        psiquiatra soldado treinador vigilante"""
    ),
    occupation_endings=("ologo", "ologa", "ologista", "terapeuta"),
    health=folded_set(
        """aids alcoolismo amputação anorexia asma autismo câncer cancro cego cegueira
        deficiência demência depressão diabetes epilepsia esclerose fratura grávida gravidez
        hepatite HIV paralisia psicose síndrome surdez tuberculose tumor"""
    ),
    health_endings=("cemia", "ectomia", "plegia", "frenia", "opatia", "inoma"),
    pastimes=folded_set(
        """andebol atletismo basquete boxe ciclismo esgrima futebol golfe judô karatê natação
        surfe tênis vôlei xadrez"""
    ),
    instruments=folded_set(
        """acordeão clarinete flauta guitarra harpa piano saxofone trompete violão violino
        violoncelo"""
    ),
    offences=folded_set(
        """assassinato burla chantagem contrabando corrupção espionagem estelionato estupro
        extorsão fraude furto homicídio incêndio incesto latrocínio peculato roubo sequestro
        suborno terrorismo tráfico"""
    ),
    achievements=folded_set("campeão finalista medalha troféu vencedor"),
    religions=folded_set(
        """ateu budista católico espírita evangélico hindu islã judeu muçulmano ortodoxo
        protestante"""
    ),
    relatives=folded_set(
        """avó esposa filha filho gêmeo irmã irmão mãe marido neta neto pai primo sobrinha
        sobrinho tia tio viúva"""
    ),
    general_words=folded_set(
        """academia aeroporto associação banco cidade clínica clube colégio distrito escola
        estação federal fundação grupo hospital hotel igreja ilha instituto museu nacional
        partido prêmio prisão região rua sociedade supremo universidade vila"""
    ),
)
