"""The words that end a company's name. `lexicon.COMPANY_FORMS` has them folded, for look-ups."""

# As in "Pty Ltd".
BEFORE_A_FORM = (r"Pty\.?", r"Co\.?", r"Pvt\.?")
FORMS = tuple(
    "Ltd LTD Limited LIMITED plc PLC LLC LLP Inc INC Corp GmbH AG SARL SpA BV NV A/S ApS Oy".split()
)
DOTTED_FORMS = (r"S\.A", r"N\.V", r"B\.V", r"A\.Ş", r"S\.p\.A", r"S\.r\.l")
AFTER_AN_AMPERSAND = ("Co", "Sons", "Partners", "Associates")
# A number of one of these kinds may follow the name, in brackets.
REGISTERS = ("ABN", "ACN")
# Folded. It tells a parent company from the subsidiary that shares its name.
PARENT = "holdings"
