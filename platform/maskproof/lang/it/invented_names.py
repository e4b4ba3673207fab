"""The pieces from which Italian names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Alb Brand Cald Dond Farn Gald Ard Land Malv Nerv Orl Pand Quar Rond Salv Tarv Umb Vald
        Zamb Berl Corv Fald Grev""".split()
    ),
    middles=tuple("an er ol in ar".split()),
    endings=tuple(
        """acchi aldi anesi aroli ascia ellani engo essi etani icchi inaldi occhi olesi ottini
        ucci uzzi""".split()
    ),
    trades=tuple("Commerci Holding Associati Servizi Gruppo Industrie".split()),
    women=tuple(
        """Adalgisa Bernardina Clotilde Domitilla Ermelinda Fiammetta Gelsomina Ildegarda Lavinia
        Mafalda Nives Ottavia Pierina Rosalba Severina Teodora Violante Zaira""".split()
    ),
    men=tuple(
        """Amilcare Baldassarre Celestino Demetrio Ermanno Fulgenzio Gualtiero Ippolito Leandro
        Melchiorre Nicodemo Oreste Pancrazio Quirino Rinaldo Tancredi Ubaldo Zeno""".split()
    ),
)
