"""Judges, counsel and parties in British, American, Indian and European rulings."""

from maskproof.lang.topics.roles import Office, Roles

_PARTY = (
    "(?:claimant|appell?ant|appellee|applicant|petitioner|plaintiff|respondent|defendant|accused"
    "|complainant|movant|interven[eo]r|revisionist|assessee|opp(?:osite|onent)(?: part(?:y|ies))?"
    "|interested part(?:y|ies)|caveator|objector)"
)
_SIDE = (
    rf"(?:the |all )?(?:[\w.]+[ ,/&-]+){{0,4}}?(?:{_PARTY}|state|crown|prosecution|defen[cs]e|revenue"
    r"|government|union|u\.?o\.?i|c\.?b\.?i|commission(?:er)?s?|hmrc|united states|local authority"
    r"|amic(?:us|i)|mother|father|child(?:ren)?|guardian|res(?:p|pt|pdt)|pet(?:r|nr)|r[ .-]{0,2}\d+)s?\b"
)
_WHICH_ONES = r"(?:\W{0,3}(?:s|nos?|and|to|in|state|r?\d+(?:st|nd|rd|th)?)\b){0,10}"
_LAWYER = "(?:counsel|advocates?|advs?|attorneys?|solicitors?|barristers?|lawyers?|pleader)"
_SENIOR = (
    r"(?:(?:senior|sr|learned|ld|special|spl|additional|addl|assistant|asstt?|deputy|dy|standing"
    r"|central|government|govt|panel|public|junior|leading|state|chief|district|federal|u\.s)\.? ?)"
)
_RANKS = (
    r"(?:(?:chief|lord|lady|district|circuit|deputy|employment|tribunal|upper|first-tier|senior|sr"
    r"|magistrate|presiding|acting|associate|costs|immigration|additional|addl|principal|prl|city"
    r"|civil|sessions|special|spl|metropolitan|judicial|small|causes|united|states|u\.s|[ivxl]+"
    r"|mrs?|ms|dr)[ .&]{1,3}){0,7}"
)
# In "Ms Venn, counsel for the defendant had lied", the words after her name are not about her.
_VERB = r"[ ](?-i:(?!(?:nos?|and|in|with|on|instructed|submit\w+|argue[sd]|contend\w+)\b)\p{Ll})"
_APPEARANCES = "(?:appearances?|representation)"
_KIN = (
    "(?:mother|father|son|daughter|wife|widow|husband|brother|sister|partner|friend|uncle|aunt"
    "|neighbou?r|victim|deceased|witness(?:es)?|director|manager|employee|expert)"
)

WORDS = Roles(
    judge=Office(
        titles_before=(rf"{_RANKS}(?:justices?|judges?)", "hhj", "recorder", "magistrate"),
        titles_after=(
            rf"{_RANKS}(?:judges?|justices?|magistrate)",
            r"(?:judicial|accountant|technical) member",
            r"(?<=, ?|\()j\b(?!\.? ?(?-i:\p{Lu}))",
            r"(?<=, ?)[ja]\.?m\.?(?= ?$)|a\.?[sd]\.?j|d\.?h\.?j\.?s",
        ),
        abbreviations=(
            r"(?-i:L\.?JJ?|A?C\.? ?J\.?I?|J\.?[Jj]|JSC|D?PSC|JJ?A|(?<!, ?)J(?= \p{Ll}{2}|['’]s|\)))",
        ),
        surely_before=(
            r"c ?o ?r ?a ?m\W*(?:present\W*)?",
            r"^\W*(?:single |division )?bench ?[:-]",
            r"(?:chamber|committee|court|panel),? composed of(?: the following judges)?",
            r"^\W*(?:in|before) the court of",
            r"(?:^\W*before|\bper)(?=\W{1,4}(?:lord|lady|master|baroness) )",
            r"^presid(?:ed (?:over )?by|ing officer)",
            r"(?:judgment|opinion)(?: of the court)?(?: was)? delivered by",
        ),
        surely_after=(
            r"j\.?,? \(?(?:concurring|dissenting|delivered|oral)",
            r"(?:chief |senior |circuit |district )+judges?(?=[.:]? ?$)",
            r"\(?sitting as",
            r"\(with whom",
            r"j\.,? made the",
            r"(?:delivered|gave) the (?:lead(?:ing)? )?(?:judgment|opinion|speech)",
        ),
        acting_before=(
            r"b ?e ?f ?o ?r ?e",
            r"present|per|^\W*(?:signed|sd/-|by)",
            r"(?:heard|tried|decided|delivered|sentenced|dismissed|granted|refused|written) by",
            r"(?:judgment|decision|order|ruling|opinion|speech|reasons|reasoning|dicta) of",
            r"hon\W?(?:ou?ra)?ble|^\W*hon",
        ),
        acting_after=(
            r":",
            r"(?:\w+ly |also |then |had )?(?:(?:held|found|ordered|noted|accepted)(?= that| for|,)|ruled"
            r"|sentenced|presided|directed|rejected|upheld|adjourned"
            r"|dismissed the|allowed the|granted|refused (?:permission|leave)|concluded|observed"
            r"|delivered|gave (?:the |a )?(?:\w+ )?judgment|dissent(?:ed|ing)|concurr(?:ed|ing)"
            r"|heard the|summed up|sitting|presiding)",
        ),
    ),
    counsel=Office(
        titles_before=(
            rf"{_SENIOR}*{_LAWYER}(?: for the {_PARTY}s?(?=, m[rs]))?",
            "prosecutor",
        ),
        titles_after=(
            rf"(?:an? |both |all |of )?{_SENIOR}*(?:{_LAWYER}|prosecutor|defender)"
            r"(?:[ -]general(?: of india)?| on record)?",
            r"(?-i:[QKS]\.?C)|esq(?:uire)?|(?<=, ?)a?sc|aor|ausa|amicus(?: curiae)?",
            rf"{_SENIOR}*(?:[as]\.? ?)?(?:p\.? ?p|g\.? ?[pa]|s\.? ?g|a\.? ?g|h\.?c\.?g\.?p|c\.?g\.?s\.?c|s?cgc)",
            r"(?:their |its )?(?:co-)?agents?",
        ),
        surely_before=(
            rf"(?:^|[;.] )[\W\d]*(?:{_SENIOR}*{_LAWYER}(?:\(s\))? )?(?:appear(?:ing|ed) )?"
            rf"(?:for|on behalf of) {_SIDE}{_WHICH_ONES}(?=\W*[:.…–\n-])",
            rf"(?:{_LAWYER} (?:appearing )?for|(?-i:For)) {_SIDE}"
            r"(?:\W{1,3}(?:in|and|to|of|all|both|the|(?-i:[\p{Lu}\d]\w*|s))){0,14}(?=[ .)]{0,3}:)",
            r"learned (?:senior )?counsel(?=,? (?:mr|ms|s[hm]?[rt]))",
            rf"by {_SENIOR}*(?:advs?|advocates?|pleader|prosecutor|counsel)(?=[.:]| s[hm]?[rt])",
            rf"^\W*(?:{_PARTY}|revenue|department)s? by(?= ?:)",
            r"i/by?",
            r"[(\[]by(?= s[hm]?[rt]| m/s)",
        ),
        surely_after=(
            r"\(?instructed by",
            r"i/by?",
            rf"{_SENIOR}*{_LAWYER},? (?:appear\w+ )?(?:for|on behalf of) {_SIDE}(?!{_VERB}| ?:)",
            r"learned (?:senior )?counsel(?=[,.]|$| appearing)",
            rf"(?:who )?(?:appear(?:s|ed|ing)|argued(?: the cause)?) (?:for|on behalf of) {_SIDE}"
            rf"(?!,?{_VERB})",
        ),
        acting_before=(
            r"(?:represented|assisted|defended)(?: before the court| at the hearing)? by",
            rf"(?:through|present|^\W*by|(?:{_PARTY}s?|\d) by)(?= ?:| s[hm]?[rt]| m[rs])",
            r"\((?=s[hm]?[rt])",
            r"heard",
            rf"^\W*{_APPEARANCES}|(?<={_APPEARANCES}(?s:.{{0,150}}))^{_PARTY}s?",
        ),
        acting_after=(
            r"(?<!\ban? \w+,? )(?:\w+ly |also |then |further |has |had )?(?:submit(?:s|ted)|argue[sd]|contend(?:s|ed)"
            r"|concede[sd]|cross-examined|relie[sd] (?:up)?on|referred (?:me|us)|appear(?:s|ed))",
            r"(?<=(?:advocates?|advs?|counsel|general)\.?,? )for (?-i:\p{Lu}\w*)",
            r"['’]s (?:\w+ )?(?:submissions?|skeleton|arguments?|client)",
        ),
    ),
    honorifics=(
        *"mr mrs ms miss mx dr prof professor sir dame shri sri sh smt kum km thiru tmt selvi".split(),
        *"m/s s/shri s/sri sriyuths? sarvashri messrs lord lady master baroness".split(),
        r"(?:the )?(?:rt\.? |right )?hon\W?(?:ou?ra)?(?:ble)?",
        r"the(?= chief)",
        "(?:his|her) (?:honou?r|lordship|ladyship)",
    ),
    qualifications=(
        r"(?:(?:vice|section|deputy|grand|chamber)[ -]){0,3}(?:president|registrar)",
        r"member|chair(?:man|person)?|sr|[cm]be|obe",
        r"[bm]\.? ?(?:a|com|sc|phil|l)|l\.?l\.? ?[bm]|law|spl|hons",
    ),
    after_a_title="for of at in on to from practi[sc]ing appear\\w+ appointed instructed".split(),
    joiners=(
        "and",
        "&",
        "with",
        r"a/\.?w(?:ith)?",
        "h/f",
        "proxy for",
        "along ?with",
        "assisted by",
        "led by",
        "for(?= m[rs/]| sri)",
    ),
    for_a_side=(rf"(?:appear\w+ )?(?:for|on behalf of) {_SIDE}(?!,?{_VERB})(?![^\n:]{{0,12}}:)",),
    before_a_party=(
        rf"(?<!(?:for|behalf of) (?:the |all )?(?:[\w.]+[ ,/&-]+){{0,4}})"
        rf"(?<!{_APPEARANCES}(?s:.{{0,150}})\n)\b{_PARTY}s?(?: is| was|:)?",
        r"^(?:\w+ )?(?:evidence|witnesses):?\n",
        rf"(?<!(?:for|behalf of) (?:the )?)\b(?:co-defendant|{_KIN})",
        r"witness(?:es)?(?: called)? (?:for|on behalf of) [\w ]{3,30}",
        r"(?-i:v)|vs|versus|v/s|against|in re|[sdw]/o|alias",
        r"(?:son|daughter|wife|widow|evidence|testimony|statement|estate|conduct|death|murder) (?:of|from)",
        r"(?:claim|appeal|application|action|complaint|proceedings)(?: was| is)?(?: brought| lodged| made)? by",
        r"(?:constituted|power of) attorney(?: holder)?",
        r"heard from|given by|sued|complain\w+ (?:of|about)|[pd]\.?w\.?[ -]*\d+",
    ),
    after_a_party=(
        rf"(?:(?:and|&) (?:others|another|ors|anr)\W*)?(?:(?:the|first|second|third|\d+\w\w) )*"
        rf"{_PARTY}s?(?!['’]s? {_LAWYER}|\W{{0,4}}(?:by|:))",
        r"(?-i:v)|vs|versus|v/s|[sdw]/o|r/o|aged?|born|alias|retd",
        r"(?:\w+[ -]){0,3}(?:in[ -]person|pro se|self-represented|unrepresented|lay representative)",
        rf"(?:the |his |her |an? |hr |\w+['’]s )*{_KIN}(?!['’])",
        r"(?:(?:who|now|also|then|has|had) )*(?:sue[sd]|appeal(?:s|ed)|complain(?:s|ed)|testified"
        r"|gave evidence|plead(?:s|ed)|seeks|moves|brought (?:an?|this|the) (?:claim|action|appeal)"
        r"|claims|alleges|died|lives|married|represent(?:s|ed) (?:him|her)self)",
        r"(?:who )?(?:was|is|has been|had been) (?:born|arrested|charged|convicted|acquitted|sentenced"
        r"|dismissed|employed|suspended|disbarred|struck off|injured|assaulted|killed|detained|accused"
        r"|sued|removed|the (?:claimant|appellant|applicant|plaintiff|defendant|respondent|victim))",
    ),
    discipline=(
        "(?:judicial|professional) (?:mis)?conduct",
        "disciplinary (?:tribunal|committee|board)",
        "disbar\\w+",
        "impeach(?:ed|ment)",
    ),
)
