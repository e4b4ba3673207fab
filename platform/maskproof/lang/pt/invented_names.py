"""The pieces from which Portuguese names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Alb Barr Cald Dorn Esc Font Gald Hort Ird Land Malv Nav Orm Ped Quint Rold Salv Tord
        Urz Vald Zamb Berm Corv""".split()
    ),
    middles=tuple("an er ol in ar".split()),
    endings=tuple(
        "aça agal alhas ares edo eira eiros elas elhos ela ido im oso ousa ude ães".split()
    ),
    trades=tuple("Comércio Holding Associados Serviços Grupo Indústrias".split()),
    women=tuple(
        """Adelaide Benedita Cremilda Deolinda Eulália Felismina Genoveva Hermínia Idalina
        Jacinta Leocádia Mafalda Natércia Odete Perpétua Rosalina Teodora Zulmira""".split()
    ),
    men=tuple(
        """Anselmo Baltasar Casimiro Demétrio Eusébio Firmino Gaspar Hipólito Isidoro Leandro
        Macário Nicolau Onofre Porfírio Quintino Serafim Teodoro Venâncio""".split()
    ),
    pet_ending="inho",
)
