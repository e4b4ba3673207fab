"""Which kind of thing each of some Italian words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """agricoltore allenatore architetto artista attore attrice autista banchiere barista
        calciatore cameriere cantante chirurgo commerciante contabile cuoco dentista
        elettricista falegname farmacista giardiniere giornalista idraulico imam imprenditore
        infermiere ingegnere insegnante macellaio meccanico medico monaco muratore musicista
        operaio panettiere parroco parrucchiere pilota pittore poliziotto prete psichiatra
        scrittore soldato suora vescovo"""
    ),
    occupation_endings=("ologo", "ologa", "terapeuta", "terapista"),
    health=folded_set(
        """alcolismo amputazione anoressia asma autismo cancro cecità cieco demenza depressione
        diabete disabilità epatite epilessia frattura gravidanza HIV incinta paralisi psicosi
        sclerosi sindrome sordità tossicodipendenza tubercolosi tumore"""
    ),
    health_endings=("cemia", "ectomia", "plegia", "frenia", "opatia", "inoma"),
    pastimes=folded_set(
        """atletica calcio ciclismo golf hockey judo karate nuoto pallacanestro pallavolo
        pugilato rugby scacchi scherma sci tennis"""
    ),
    instruments=folded_set(
        """arpa chitarra clarinetto fisarmonica flauto pianoforte sassofono tromba violino
        violoncello"""
    ),
    offences=folded_set(
        """assassinio contrabbando corruzione estorsione frode furto incendio incesto omicidio
        rapimento rapina ricatto riciclaggio spaccio spionaggio stupro terrorismo truffa"""
    ),
    achievements=folded_set("campione finalista medaglia trofeo vincitore"),
    religions=folded_set(
        """ateo buddista cattolico ebreo evangelico induista islam musulmano ortodosso
        protestante"""
    ),
    relatives=folded_set(
        """cugino figlia figlio fratello gemello madre marito moglie nipote nonna nonno padre
        sorella vedova zia zio"""
    ),
    general_words=folded_set(
        """accademia aeroporto associazione banca carcere chiesa città clinica club distretto
        federale fondazione gruppo hotel isola istituto liceo museo nazionale ospedale partito
        premio scuola società stazione università via SA CHF"""
    ),
)
