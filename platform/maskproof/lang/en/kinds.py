"""Which kind of thing each of some English words stands for."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.kinds import Kinds

WORDS = Kinds(
    occupations=folded_set(
        """academic accountant activist actor actress admiral ambassador architect artist
        astronomer athlete author baker banker barber barrister beekeeper bishop boxer
        broadcaster builder businessman businesswoman butcher captain caretaker carpenter
        cashier chef chemist cleaner coach colonel comedian commander composer conductor
        congressman consultant cricketer critic cyclist dancer defender dentist designer
        diplomat director doctor drummer driver economist editor educator electrician engineer
        entrepreneur executive farmer filmmaker firefighter fisherman footballer gardener
        goalkeeper goaltender golfer governor guitarist gymnast hairdresser historian
        illustrator imam industrialist inventor journalist keeper labourer lawyer lecturer
        librarian lieutenant linebacker manager mayor mechanic merchant midfielder midwife
        miner minister missionary monk novelist nun nurse officer painter pastor pharmacist
        philanthropist philosopher physicist pianist pilot pitcher player playwright plumber
        poet policeman presenter priest producer professor psychiatrist publisher quarterback
        rabbi rapper referee reporter researcher rower sailor salesman scholar scientist
        screenwriter sculptor senator sergeant shepherd shopkeeper singer skater skier soldier
        solicitor songwriter sprinter striker surgeon swimmer tailor teacher theologian
        translator violinist waiter waitress winger wrestler writer"""
    ),
    occupation_endings=("ologist", "ician", "ographer", "therapist"),
    health=folded_set(
        """addiction alcoholism amputation anorexia anxiety asthma autism autistic bipolar blind
        blindness bulimia cancer cirrhosis deaf deafness dementia diabetes diabetic disability
        disease disorder dyslexia epilepsy epileptic fracture hiv hypertension infertility
        insomnia malaria miscarriage palsy paralysis paranoia paraplegic pneumonia pregnancy
        pregnant psychosis schizophrenia sclerosis syndrome tuberculosis tumor tumour ulcer"""
    ),
    health_endings=("itis", "aemia", "ectomy", "plegia", "phrenia", "opathy", "inoma"),
    pastimes=folded_set(
        """athletics badminton baseball basketball boxing chess cricket cycling fencing football
        golf gymnastics handball hockey judo karate lacrosse netball rowing rugby sailing
        skating skiing snooker soccer swimming tennis volleyball weightlifting wrestling"""
    ),
    instruments=folded_set(
        """accordion bagpipe banjo cello clarinet flute guitar harp harpsichord oboe piano
        saxophone trombone trumpet viola violin"""
    ),
    offences=folded_set(
        """abduction arson assault blackmail bribery burglary embezzlement espionage extortion
        forgery fraud homicide incest kidnapping laundering manslaughter murder perjury rape
        robbery shoplifting smuggling terrorism theft trafficking treason"""
    ),
    achievements=folded_set("champion finalist laureate medal medalist medallist trophy winner"),
    religions=folded_set(
        """anglican atheist baptist buddhism buddhist catholic christianity hindu hinduism islam
        islamic jew jewish judaism lutheran methodist mormon muslim presbyterian protestant
        quaker shia sikh sunni"""
    ),
    relatives=folded_set(
        """aunt brother cousin daughter father granddaughter grandfather grandmother grandson
        husband mother nephew niece sister son stepdaughter stepfather stepmother stepson twin
        uncle widow wife"""
    ),
    general_words=folded_set(
        """airport assize association award bank championship championships club conference cup
        federal festival fifth first foundation fourth games grand group high house
        international league medal national party prize public regional representatives river
        second security society station street supreme team third united war city county
        district island province region town village academy church clinic college hospital
        hotel institute museum prison school university"""
    ),
)
