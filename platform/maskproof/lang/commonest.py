"""The little words by which each language that has a pack is known.

They stand here, and not in the packs, so that telling a text's language loads no pack. A word that
two languages share must be listed for both.
"""

COMMONEST_WORDS = {
    "en": """the of and that with for from this his her were had has have been by to is not a an in
        on at as was are be it he she they we you i my our your their its him them me or but if no
        so which who what when there would will shall should can could may do does did also any all
        about after before against under into than then these those because please said""",
    "de": """der die das den dem des ein eine einen einem einer eines und oder aber nicht ist sind
        war waren wird werden wurde wurden worden hat haben hatte habe sei sein seine seiner seinen
        seinem ihr ihre ihrer ihren ihm ihn ich er sie es wir sich mit von vom zu zum zur im in an
        am auf aus bei beim nach für über unter gegen durch vor um als auch dass daß wie wenn weil
        noch nur so also was kann muss soll will diese dieser dieses kein keine gemäss gemäß sowie
        seit ohne mein meine mir mich wohnt wohnhaft geboren herr herrn frau bitte""",
    "fr": """le la les l' un une des du de d' et ou mais ne n' pas est sont était été être a ont
        avait avoir fut il elle ils elles je j' nous vous on se s' ce c' cet cette ces son sa ses
        leur leurs lui qui que qu' dont où à au aux en dans par pour sur avec sans sous contre entre
        chez selon depuis après avant comme plus y si me mon ma mes votre né née monsieur madame""",
    "it": """il lo la i gli le l' un uno una un' di d' del dello della dei degli delle dell' a al
        allo alla ai agli alle all' da dal dalla dai dall' in nel nella nei nelle nell' con su sul
        sulla sull' per tra fra e ed o ma che non è sono era stato stata essere ha hanno aveva ho
        si se ne ci mi suo sua suoi sue loro questo questa cui come anche più dopo contro presso
        nato nata signor signora""",
    "es": """el la los las lo un una unos unas de del a al y e o pero que no es son era fue fueron
        ser sido está están ha han había he se le les me mi su sus él ella este esta estos ese esa
        en con por para sin sobre entre contra desde hasta ante tras según durante como cuando donde
        más muy ya si también porque nacido nacida señor señora doña""",
    "pt": """o a os as um uma de do da dos das ao aos à às em no na nos nas num numa por pelo pela
        pelos pelas para com sem sobre entre contra desde até após e ou mas que não é são era foi
        foram ser sido está estão tem têm há se lhe me eu ele ela seu sua seus suas meu minha este
        esta esse essa isso como quando onde mais muito já também porque durante nascido nascida
        senhor senhora""",
}
# Before a capital, these may be part of a name, which says nothing of the language around it.
IN_NAMES = frozenset(
    """de d' del della dei degli delle dell' di da dal dalla dall' do dos das du des la le les l' lo
    los las el al von vom der den zu zum zur y e herr frau monsieur madame señor señora""".split()
)
