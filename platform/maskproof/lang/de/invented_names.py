"""The pieces from which German names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Ahl Brem Dorn Ell Falk Gies Harr Ilm Kirn Lerch Marl Nett Ost Pell Quarn Renn Sturz
        Tann Ulm Vell Wend Zell Zorn""".split()
    ),
    middles=tuple("en er el ing is".split()),
    endings=tuple(
        """bach brück dahl egger feld furt hagen hausen hofer horst kamp lehner rath ried stetter
        thal""".split()
    ),
    trades=tuple("Handel Holding Werke Dienste Gruppe Technik".split()),
    women=tuple(
        """Adelheid Apollonia Brunhilde Cäcilie Dorothea Edeltraud Friederike Gundula Hermine
        Isolde Kunigunde Leopoldine Mechthild Notburga Ottilie Roswitha Sieglinde Walburga""".split()
    ),
    men=tuple(
        """Alois Balduin Burkhard Dankwart Eberhard Fridolin Gotthold Hartwig Ignaz Kunibert
        Leopold Meinrad Nepomuk Ottokar Quirin Ruprecht Traugott Wendelin""".split()
    ),
)
