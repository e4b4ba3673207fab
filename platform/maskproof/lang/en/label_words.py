"""The words and abbreviations from which people make the labels of spans.

Word frequency alone would miss many: some are rare, some are spelt alike in every language, and
some stand in the very mentions that they label, as `Bank` and `Street` do.
"""

_PEOPLE = """accused adult advocate agent alias appellant applicant arbitrator attorney author
barrister beneficiary carer child claimant clerk client complainant contact counsel creditor
customer debtor deceased defendant director doctor employee employer expert family father first
firstname full fullname given givenname guardian holder individual initial initials interpreter
judge juror landlord last lastname lawyer magistrate mediator member middle middlename minor mother
name nickname notary nurse officer official owner parent parties party patient people per pers
person personal petitioner plaintiff police prefix prosecutor registrar relative representative
respondent role signatory signature solicitor spouse staff subject suffix surname suspect tenant
third title trustee user username victim witness worker"""

_BODIES = """agency airline association authority bank body brand business clinic college committee
company corp corporation council court department entity firm government group hospital hotel
institution ministry office org organisation organization prison private public restaurant school
service team tribunal union university"""

_PLACES = """addr address airport area building city coordinates country county district fac
facility geo gpe gps home house line loc location municipality place postal postcode property
province region road room state station street town village zip zipcode"""

_NUMBERS = """aadhaar aba abn account acn acct ahv application au avs badge bic card case cnpj code
codice cpf credit crypto cvv debit device dl dni docket driver driving email es fax fi file fin
fiscal fiscale handle iban id identifier identity imei in insurance invoice ip ipv it itin iva key
kr licence license mac mail medicare mobile national nhs ni nie nif nino no nr nric num number pan
passport password pesel phone pin pl plate policy record ref reference reg registration routing
rrn security serial sg social ssn swift tax tel telephone tfn th tnin uen uk url us vat vin voter
web website"""

_DETAILS = """act action age amount animal art article asset birth car cardinal cause charge
citation clause color colour condition contract crime currency data date datetime day dem
demographic detail diagnosis direct disease dob document drug duration education ent ethnicity event
gender health hobby info injury job jurisdiction keep kind label language law legal legislation
marital media medical medication medicine misc money month nationality norp nrp occupation of
offence offense or ordinal other patent percent pet phi pii precedent product profession project
provision quantity quasi race regulation religion salary secret section sensitive sex ship sport
status statute term time treatment type unknown value vehicle vessel weapon work year"""

LABEL_WORDS = frozenset(f"{_PEOPLE} {_BODIES} {_PLACES} {_NUMBERS} {_DETAILS}".split())
