"""The pieces from which French names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Aub Barv Cham Daub Estr Fauv Gerv Haut Jarn Lauz Marv Norb Orv Pell Quer Rouv Sauv
        Tess Urv Vall Verd Brév Clér""".split()
    ),
    middles=tuple("en er il ar ign".split()),
    endings=tuple(
        """ancourt anges ard aud elin enay erolles eville ières ignac illon onnet ouard oux ency
        euil""".split()
    ),
    trades=tuple("Négoce Holding Associés Services Groupe Industries".split()),
    women=tuple(
        """Adélaïde Apolline Bérénice Clotilde Domitille Eugénie Félicie Gersende Hortense Isaure
        Joséphine Léontine Mahaut Noémie Octavie Philomène Sidonie Victorine""".split()
    ),
    men=tuple(
        """Anatole Barnabé Célestin Désiré Eustache Firmin Gontran Hippolyte Isidore Léandre
        Médard Norbert Octave Prosper Rodolphe Saturnin Théophile Valentin""".split()
    ),
    female_ending="ine",
    male_ending="in",
    pet_ending="ou",
)
