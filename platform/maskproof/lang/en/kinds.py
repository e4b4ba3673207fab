"""Which kind of thing a word stands for, so that a mask can say what it hides."""

OCCUPATIONS = frozenset(
    """academic accountant activist actor actress admiral ambassador architect artist astronomer
    athlete author baker banker barber barrister beekeeper bishop boxer broadcaster builder
    businessman businesswoman butcher captain caretaker carpenter cashier chef chemist cleaner coach
    colonel comedian commander composer conductor congressman consultant cricketer critic cyclist
    dancer defender dentist designer diplomat director doctor drummer driver economist editor
    educator electrician engineer entrepreneur executive farmer filmmaker firefighter fisherman
    footballer gardener goalkeeper goaltender golfer governor guitarist gymnast hairdresser historian
    illustrator imam industrialist inventor journalist keeper labourer lawyer lecturer librarian
    lieutenant linebacker manager mayor mechanic merchant midfielder midwife miner minister
    missionary monk novelist nun nurse officer painter pastor pharmacist philanthropist philosopher
    physicist pianist pilot pitcher player playwright plumber poet policeman presenter priest
    producer professor psychiatrist publisher quarterback rabbi rapper referee reporter researcher
    rower sailor salesman scholar scientist screenwriter sculptor senator sergeant shepherd
    shopkeeper singer skater skier soldier solicitor songwriter sprinter striker surgeon swimmer
    tailor teacher theologian translator violinist waiter waitress winger wrestler writer""".split()
)
OCCUPATION_ENDINGS = ("ologist", "ician", "ographer", "therapist")
HEALTH = frozenset(
    """addiction alcoholism amputation anorexia anxiety asthma autism autistic bipolar blind
    blindness bulimia cancer cirrhosis deaf deafness dementia diabetes diabetic disability disease
    disorder dyslexia epilepsy epileptic fracture hiv hypertension infertility insomnia malaria
    miscarriage palsy paralysis paranoia paraplegic pneumonia pregnancy pregnant psychosis
    schizophrenia sclerosis syndrome tuberculosis tumor tumour ulcer""".split()
)
HEALTH_ENDINGS = ("itis", "aemia", "ectomy", "plegia", "phrenia", "opathy", "inoma")
PASTIMES = frozenset(
    """athletics badminton baseball basketball boxing chess cricket cycling fencing football golf
    gymnastics handball hockey judo karate lacrosse netball rowing rugby sailing skating skiing
    snooker soccer swimming tennis volleyball weightlifting wrestling""".split()
)
INSTRUMENTS = frozenset(
    """accordion bagpipe banjo cello clarinet flute guitar harp harpsichord oboe piano saxophone
    trombone trumpet viola violin""".split()
)
OFFENCES = frozenset(
    """abduction arson assault blackmail bribery burglary embezzlement espionage extortion forgery
    fraud homicide incest kidnapping laundering manslaughter murder perjury rape robbery shoplifting
    smuggling terrorism theft trafficking treason""".split()
)
ACHIEVEMENTS = frozenset(
    "champion finalist laureate medal medalist medallist trophy winner".split()
)
RELIGIONS = frozenset(
    """anglican atheist baptist buddhism buddhist catholic christianity hindu hinduism islam islamic
    jew jewish judaism lutheran methodist mormon muslim presbyterian protestant quaker shia sikh
    sunni""".split()
)
RELATIVES = frozenset(
    """aunt brother cousin daughter father granddaughter grandfather grandmother grandson husband
    mother nephew niece sister son stepdaughter stepfather stepmother stepson twin uncle widow
    wife""".split()
)

# The words by which a name says what it names, each with what may stand for the whole name.
SOME_PLACE = {
    word: f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
    for word in "city county district island province region town village".split()
}
SOME_BODY = {
    "academy": "an academy",
    "church": "a church",
    "clinic": "a clinic",
    "college": "a college",
    "hospital": "a hospital",
    "hotel": "a hotel",
    "institute": "an institute",
    "museum": "a museum",
    "prison": "a prison",
    "school": "a school",
    "university": "a university",
}
# These stay when the rest of a name is masked, and so say what it was.
GENERAL_WORDS = frozenset(
    """airport assize association award bank championship championships club conference cup federal
    festival fifth first foundation fourth games grand group high house international league medal
    national party prize public regional representatives river second security society station
    street supreme team third united war""".split()
)
