"""The words of street addresses in English."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=phrases("""Street, Road, Avenue, Lane, Boulevard, Crescent, Terrace, Highway, Parkway,
        Mews, St, Rd, Ave, Blvd, Hwy, Ln, Cres, Tce, Pkwy, Marg, Nagar"""),
    doubtful_roads_last=phrases("""Drive, Dr, Close, Place, Pl, Parade, Way, Square, Sq, Grove, Gardens, Row, Quay,
        Walk, Circuit, Esplanade, Rise, Hill, Hills, Court, Ct, Alley, Approach, Arcade,
        Laneway, Bank, Bridge, Broadway, Brook, Bypass, Causeway, Chase, Circle, Cir,
        Colony, Common, Corner, Cottages, Cove, Creek, Crest, Croft, Crossing, Dale,
        Embankment, Enclave, End, Estate, Expressway, Field, Fields, Freeway, Gate,
        Glen, Green, Harbor, Harbour, Heights, Hollow, Landing, Loop, Mall, Manor,
        Mansions, Meadow, Meadows, Mount, Orchard, Park, Pass, Path, Pike, Plaza,
        Promenade, Ridge, Run, Side, Spur, Trail, Turnpike, Vale, Valley, View, Villas,
        Vista, Wharf, Wynd, Yard"""),
    doubtful_roads_between=frozenset(),
    roads_first=phrases("ul, ulica, aleja"),
    doubtful_roads_first=frozenset(),
    road_endings=tuple("straat laan gracht plein gatan gata vagen veien vej katu ntie".split()),
    plain_endings=('straat',),
    bodies=phrases("""High, Supreme, District, Regional, County, Crown, Federal, Family, Local,
        Circuit, Constitutional, Administrative, Assize, Magistrates, Appeal, European,
        National, Central, State, Security"""),
    particles=('of', 'upon', 'on'),
    dwellings=('Flat', 'Apartment', 'Apt', 'Suite', 'PO Box', 'P.O. Box', 'P. O. Box', 'GPO Box', 'Post Office Box', 'PSC', 'House No', 'H.No', 'Plot No', 'Door No'),
    building_parts=('Unit', 'Ste', 'Level', 'Floor', 'Fl', 'Room', 'Box', 'Building', 'Bldg', 'Block', 'Sector', 'Lot'),
    before_an_address=phrases("""address, live, lives, lived, living, reside, resides, resided, residing,
        resident, r/o, domiciled, located, situated, premises, moved"""),
    prepositions=tuple("is was at on in of to".split()),
)
