"""The words that end a company's name, in any of our languages.

`lexicon.COMPANY_FORMS` has them folded, for look-ups.
"""

# As in "Pty Ltd".
BEFORE_A_FORM = (r"Pty\.?", r"Co\.?", r"Pvt\.?")
FORMS = tuple(
    """Ltd LTD Limited LIMITED plc PLC LLC LLP Inc INC Corp GmbH AG KGaA KG OHG SE SA SAS SARL Sàrl
    Sagl SpA Srl SL Ltda LTDA S/A BV NV A/S I/S ApS Oy""".split()
)
DOTTED_FORMS = tuple(r"S\.A S\.L N\.V B\.V A\.Ş S\.p\.A S\.r\.l e\.V".split())
AFTER_AN_AMPERSAND = ("Co", "Sons", "Partners", "Associates")
# A number of one of these kinds may follow the name, in brackets.
REGISTERS = ("ABN", "ACN")
# Folded. It tells a parent company from the subsidiary that shares its name.
PARENT = "holdings"
