"""The pieces from which names are invented for stand-ins."""

OPENINGS = """Ash Bram Cald Dray Eller Fen Gar Hal Ing Kel Lang Mer
Nor Ott Pen Quen Rad Sel Thorn Ul Var Wen Yar""".split()
MIDDLES = ("a", "en", "il", "or", "ing")
ENDINGS = "bourne brook combe croft dell ford holme hurst ley mont ridge shaw stead thorpe wick worth".split()
TRADES = "Trading Holdings Partners Services Group Industries".split()
GIVEN = {
    "f": "Adelaide Beatrice Cordelia Dorothy Eugenia Felicity Georgina Harriet Josephine Lavinia Matilda "
    "Octavia Philippa Rosalind Tabitha Ursula Veronica Wilhelmina".split(),
    "m": "Archibald Bartholomew Cornelius Desmond Ferdinand Gilbert Humphrey Ignatius Jeremiah Leopold "
    "Montgomery Nathaniel Oswald Percival Reginald Sebastian Thaddeus Wilfred".split(),
}
GIVEN_ENDINGS = {"f": "a", "m": "o"}
PET_ENDING = "ie"
