"""The tags and attributes that a released page may have."""

import regex

VOID = frozenset("br hr col img wbr".split())
KEPT = VOID | frozenset(
    """
    html head title body a abbr address article aside b bdi bdo big blockquote caption center cite code
    colgroup dd details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header i ins kbd
    legend li main mark nav ol p pre q s samp section small span strike strong sub summary sup table
    tbody td tfoot th thead time tr tt u ul var
    """.split()
)
# These go with all that is in them, and the user is told so where there is a word here.
# Any other tag goes, and leaves its content.
REMOVED = {
    "script": "",
    "template": "",
    "noscript": "",
    "noframes": "",
    "xml": "",
    "datalist": "",
    "del": "deleted text",
    "select": "drop-down fields",
    **dict.fromkeys("iframe object svg video audio canvas".split(), "embedded objects"),
}

_MEASURE = regex.compile(r"[+-]?\d{1,4}(?:\.\d{1,4})?(?:%|px|pt|\*)?")
_COLOUR = regex.compile(
    r"#[0-9a-fA-F]{3,6}|(?i:black|white|gr[ae]y|silver|red|green|blue|navy|yellow)"
)
_ALIGNMENT = regex.compile(r"(?i)left|right|center|justify|top|middle|bottom|baseline|all")
# By the name of an attribute, the values that it may have.
VALUES = {
    **dict.fromkeys(
        "colspan rowspan span start width height border cellpadding cellspacing size".split(),
        _MEASURE,
    ),
    **dict.fromkeys(("align", "valign", "clear"), _ALIGNMENT),
    **dict.fromkeys(("color", "bgcolor", "text"), _COLOUR),
    "lang": regex.compile(r"[a-zA-Z]{2}(?:-[a-zA-Z]{2})?"),
    "dir": regex.compile(r"ltr|rtl|auto"),
    "type": regex.compile(r"[1aAiI]|disc|circle|square"),
    "scope": regex.compile(r"row|col|rowgroup|colgroup"),
    "reversed": regex.compile(r"|reversed"),
    "open": regex.compile(r"|open"),
}
