"""The pieces from which English names are invented."""

from maskproof.lang.topics.invented_names import InventedNames

WORDS = InventedNames(
    openings=tuple(
        """Ash Bram Cald Dray Eller Fen Gar Hal Ing Kel Lang Mer Nor Ott Pen Quen Rad Sel Thorn
        Ul Var Wen Yar""".split()
    ),
    middles=tuple("a en il or ing".split()),
    endings=tuple(
        """bourne brook combe croft dell ford holme hurst ley mont ridge shaw stead thorpe wick
        worth""".split()
    ),
    trades=tuple("Trading Holdings Partners Services Group Industries".split()),
    women=tuple(
        """Adelaide Beatrice Cordelia Dorothy Eugenia Felicity Georgina Harriet Josephine Lavinia
        Matilda Octavia Philippa Rosalind Tabitha Ursula Veronica Wilhelmina""".split()
    ),
    men=tuple(
        """Archibald Bartholomew Cornelius Desmond Ferdinand Gilbert Humphrey Ignatius Jeremiah
        Leopold Montgomery Nathaniel Oswald Percival Reginald Sebastian Thaddeus Wilfred""".split()
    ),
    pet_ending="ie",
)
