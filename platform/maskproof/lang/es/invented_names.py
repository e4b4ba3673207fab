"""The pieces from which Spanish names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Alb Barr Cald Dorr Esc Font Gald Herv Ird Land Malv Nav Orm Ped Quint Rold Salv Tord
        Urd Vald Zald Berm Corv""".split()
    ),
    middles=tuple("an er ol in ar".split()),
    endings=tuple(
        "abal ajo anedo arejo avia edo ejón eruela illos ínez iria osa uela uende urbe ueva".split()
    ),
    trades=tuple("Comercial Holding Asociados Servicios Grupo Industrias".split()),
    women=tuple(
        """Adelaida Bernarda Casilda Dorotea Eulalia Fuensanta Genoveva Higinia Isidora Jacinta
        Leocadia Macarena Nicolasa Obdulia Petronila Rosalía Saturnina Visitación""".split()
    ),
    men=tuple(
        """Anselmo Baldomero Casimiro Demetrio Eustaquio Fulgencio Gumersindo Hipólito Isidoro
        Leandro Melchor Nicanor Onofre Prudencio Rigoberto Saturnino Teodoro Venancio""".split()
    ),
    pet_ending="ín",
)
