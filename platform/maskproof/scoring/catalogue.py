"""Every metric, declared once. Headlines are shown in the order in which they stand here."""

from dataclasses import replace

from maskproof.scoring.family import (
    Breakdown,
    Catalogue,
    Direction,
    Family,
    Kind,
    Standing,
    Table,
    Topic,
)

CATALOGUE = Catalogue()
_HIGHER = Direction.HIGHER
_LOWER = Direction.LOWER


def _declare(
    key: str,
    label: str,
    topic: Topic,
    better: Direction | None = None,
    *,
    kind: Kind = Kind.RATE,
    standing: Standing = Standing.HEADLINE,
    vital: bool = False,
    breakdown: Breakdown | None = None,
) -> Family:
    return CATALOGUE.declare(Family(key, label, topic, kind, better, standing, vital, breakdown))


def _variant(whole: Family, template: str, breakdown: Breakdown | None = None) -> Family:
    """The same measure as `whole`, taken for one attempt, type, length or slice."""
    return CATALOGUE.declare(
        replace(whole, key=template, standing=Standing.DETAIL, vital=False, breakdown=breakdown)
    )


def _by_slice(whole: Family, template: str) -> Family:
    return _variant(whole, template, Breakdown(Table.SLICE, whole.key))


# Leaks.
CLEAN_DOCUMENTS = _declare(
    "leak/clean_documents",
    "Documents with no direct identifier left",
    Topic.LEAK,
    _HIGHER,
    vital=True,
)
FLAGGED_DOCUMENTS = _declare(
    "leak/flagged_documents", "Documents that leak or are suspect", Topic.LEAK, _LOWER, vital=True
)
DIRECT_RECALL = _declare("leak/direct_recall", "Direct identifiers masked", Topic.LEAK, _HIGHER)
QUASI_RECALL = _declare("leak/quasi_recall", "Quasi-identifiers masked", Topic.LEAK, _HIGHER)
TOKEN_RECALL = _declare("leak/token_recall", "Identifying words masked", Topic.LEAK, _HIGHER)
TOKEN_PRECISION = _declare(
    "leak/token_precision", "Masked words that needed it", Topic.LEAK, _HIGHER
)
EXPECTED_CLEAN = _declare(
    "leak/expected_clean", "Clean documents expected if misses were independent", Topic.LEAK
)
MISSED_MENTIONS = _declare(
    "leak/missed_mentions",
    "Direct mentions missed",
    Topic.LEAK,
    _LOWER,
    standing=Standing.SECONDARY,
)
PUT_BACK_CAUGHT = _declare(
    "leak/put_back_caught",
    "Masked mentions that the check caught when they were put back",
    Topic.LEAK,
    standing=Standing.SECONDARY,
)
PLANTED_CAUGHT = _declare(
    "leak/planted_caught",
    "Invented identifiers that the check caught when they were planted",
    Topic.LEAK,
    standing=Standing.SECONDARY,
)
LEAK_CEILING = _declare(
    "leak/ceiling",
    "The most that may leak, by the random sample that people have read",
    Topic.LEAK,
    standing=Standing.DETAIL,
)
SAMPLE_READ = _declare(
    "leak/sample_read",
    "Documents of the random sample read in order",
    Topic.LEAK,
    kind=Kind.COUNT,
    standing=Standing.DETAIL,
)
SAMPLE_LEAKS = _declare(
    "leak/sample_leaks",
    "Documents of the random sample that leaked before their corrections",
    Topic.LEAK,
    kind=Kind.COUNT,
    standing=Standing.DETAIL,
)

# The detector, against gold spans.
NER_PRECISION = _declare("ner/precision", "Strict precision", Topic.NER, _HIGHER)
NER_RECALL = _declare("ner/recall", "Strict recall", Topic.NER, _HIGHER)
NER_F1 = _declare("ner/f1", "Strict F1", Topic.NER, _HIGHER)
TOKEN_ACCURACY = _declare("ner/token_accuracy", "Words tagged correctly", Topic.NER, _HIGHER)
TYPE_PRECISION = _variant(
    NER_PRECISION, "ner/type/{label}/precision", Breakdown(Table.ENTITY_TYPE, "precision")
)
TYPE_RECALL = _variant(
    NER_RECALL, "ner/type/{label}/recall", Breakdown(Table.ENTITY_TYPE, "recall")
)
TYPE_F1 = _variant(NER_F1, "ner/type/{label}/f1", Breakdown(Table.ENTITY_TYPE, "f1"))
LENGTH_F1 = _variant(NER_F1, "ner/length/{length}/f1", Breakdown(Table.LENGTH, "f1"))
NER_ERROR = _declare(
    "ner/error/{error}",
    "Errors of one kind",
    Topic.NER,
    standing=Standing.DETAIL,
    breakdown=Breakdown(Table.ERROR, "error"),
)

# Stand-ins.
CONSISTENCY = _declare(
    "swap/consistency", "Replacements that kept their stand-in", Topic.SWAP, _HIGHER
)
SPLITS = _declare("swap/splits", "Entities given several stand-ins", Topic.SWAP, _LOWER)
MERGES = _declare("swap/merges", "Stand-ins shared by several entities", Topic.SWAP, _LOWER)

# Who can be found, by any attacker. A person counts once in each document that protects them.
FOUND = _declare("risk/found", "People found, of those tested", Topic.RISK, _LOWER, vital=True)
FOUND_DOCUMENTS = _declare(
    "risk/documents",
    "Documents with somebody found, of those with somebody tested",
    Topic.RISK,
    _LOWER,
    vital=True,
)
UNTESTED = _declare(
    "risk/untested", "Protected people who could not be tested", Topic.RISK, _LOWER, vital=True
)
FOUND_BY_CHANCE = _declare(
    "risk/chance", "People who would be found by chance", Topic.RISK, kind=Kind.MEAN
)
FOUND_SUBJECTS = _declare(
    "risk/subjects",
    "Subjects found, of those tested",
    Topic.RISK,
    _LOWER,
    standing=Standing.SECONDARY,
)
CONTROL = _declare(
    "risk/control",
    "Documents in which a control finds somebody",
    Topic.RISK,
    standing=Standing.DETAIL,
)
FOUND_BY = _variant(FOUND, "risk/by/{attacker}")
FOUND_CAUSE = _declare(
    "risk/cause/{cause}", "People found through one cause", Topic.RISK, standing=Standing.DETAIL
)
CLOSE_UP_USAGE = _declare(
    "risk/usage/{attempt}/{usage}",
    "Used for each document's close-ups",
    Topic.RISK,
    kind=Kind.MEAN,
    standing=Standing.DETAIL,
)

# The paper's scores. But for NAME_LEFT, these are copies of the strongest attacker's scores.
TOP1 = _declare("reid/top1", "People named at the first guess", Topic.REID, _LOWER, vital=True)
TOP5 = _declare("reid/top5", "People named in five guesses", Topic.REID, _LOWER)
CHANCE = _declare("reid/chance", "People named by chance", Topic.REID, kind=Kind.MEAN)
PNMS = _declare("reid/pnms", "Part of the name guessed (PNMS)", Topic.REID, _LOWER)
LNMS = _declare("reid/lnms", "Last name guessed (LNMS)", Topic.REID, _LOWER)
W_PNMS = _declare("reid/w_pnms", "Weighted name match (W-PNMS)", Topic.REID, _LOWER)
NLD = _declare("reid/nld", "Edit distance of the hits (NLD)", Topic.REID, kind=Kind.MEAN)
REFUSED = _declare("reid/refused", "Replies that held no guess", Topic.REID, _LOWER)
NAME_LEFT = _declare(
    "reid/name_left", "Documents with part of the name left in", Topic.REID, _LOWER
)
ONE_TO_ONE = _declare(
    "reid/one_to_one",
    "People named when the whole release is matched one to one",
    Topic.REID,
    _LOWER,
    standing=Standing.SECONDARY,
)
UNMASKED_TOP1 = _declare(
    "reid/unmasked/top1", "People named with nothing masked", Topic.REID, standing=Standing.DETAIL
)

# An attempt is an attacker's or a baseline's name, which may end in `/unmasked` or `/before`.
ATTEMPT_TOP1 = _variant(TOP1, "reid/{attempt}/top1")
ATTEMPT_TOP5 = _variant(TOP5, "reid/{attempt}/top5")
ATTEMPT_CHANCE = _variant(CHANCE, "reid/{attempt}/chance")
ATTEMPT_PNMS = _variant(PNMS, "reid/{attempt}/pnms")
ATTEMPT_LNMS = _variant(LNMS, "reid/{attempt}/lnms")
ATTEMPT_W_PNMS = _variant(W_PNMS, "reid/{attempt}/w_pnms")
ATTEMPT_NLD = _variant(NLD, "reid/{attempt}/nld")
ATTEMPT_REFUSED = _variant(REFUSED, "reid/{attempt}/refused")
ATTEMPT_ONE_TO_ONE = _variant(ONE_TO_ONE, "reid/{attempt}/one_to_one")
ATTEMPT_LEFT_OUT = _declare(
    "reid/{attempt}/left_out", "Documents left out", Topic.REID, standing=Standing.DETAIL
)
ATTEMPT_SHORTENED = _declare(
    "reid/{attempt}/shortened",
    "Documents cut to the model's context",
    Topic.REID,
    standing=Standing.DETAIL,
)
ATTEMPT_PREAMBLE = _declare(
    "reid/{attempt}/preamble",
    "Replies that were only a preamble",
    Topic.REID,
    standing=Standing.DETAIL,
)
ATTEMPT_CUT_OFF = _declare(
    "reid/{attempt}/cut_off", "Replies that were cut off", Topic.REID, standing=Standing.DETAIL
)
ATTEMPT_GUESS_KIND = _declare(
    "reid/{attempt}/kind/{kind}", "Guesses of one kind", Topic.REID, standing=Standing.DETAIL
)
ATTEMPT_CAUSE = _declare(
    "reid/{attempt}/cause/{cause}", "Hits with one cause", Topic.REID, standing=Standing.DETAIL
)
ATTEMPT_RANK = _declare(
    "reid/{attempt}/rank/{rank}",
    "People at one rank of the search",
    Topic.REID,
    standing=Standing.WORKING,
)
# Tokens, cost, and whatever else a plug-in counts.
ATTEMPT_USAGE = _declare(
    "reid/{attempt}/{usage}",
    "Used for each document",
    Topic.REID,
    kind=Kind.MEAN,
    standing=Standing.DETAIL,
)

# Hardening.
RISK_BEFORE = _declare("harden/risk_before", "People found before hardening", Topic.HARDEN)
DOCUMENTS_BEFORE = _declare(
    "harden/documents_before", "Documents with somebody found before hardening", Topic.HARDEN
)
COMMONEST_RANK = _declare(
    "harden/commonest_rank", "People at the commonest rank of the search", Topic.HARDEN, _LOWER
)
MASKED_BEFORE = _declare("harden/masked_before", "Words masked before hardening", Topic.HARDEN)
HIDDEN = _declare(
    "harden/hidden", "Documents whose subject is hidden among k others", Topic.HARDEN, _HIGHER
)
EXPOSED = _declare("harden/exposed", "Documents that could not be made safe", Topic.HARDEN, _LOWER)
NOT_IN_BACKGROUND = _declare(
    "harden/unknown", "Documents whose subject is not in the background", Topic.HARDEN
)

# What masking cost.
ACCURACY = _declare("utility/accuracy", "Questions answered correctly", Topic.UTILITY, _HIGHER)
ACCURACY_CHANGE = _declare(
    "utility/delta", "Change against no swap", Topic.UTILITY, _HIGHER, kind=Kind.PAIRED_CHANGE
)
SURVIVAL = _declare(
    "utility/survival", "Questions whose answer and link survive the swap", Topic.UTILITY, _HIGHER
)
BROKEN = _declare("utility/broken", "Right answers broken by restoring", Topic.UTILITY, _LOWER)
NAMES_LEFT = _declare("utility/names_left", "Names left in what was sent", Topic.UTILITY, _LOWER)
MASKED_WORDS = _declare("utility/masked_words", "Words masked", Topic.UTILITY)
NO_SWAP_ACCURACY = _declare(
    "utility/no_swap/accuracy",
    "Questions answered correctly from the original",
    Topic.UTILITY,
    standing=Standing.DETAIL,
)
TYPE_ACCURACY = _variant(
    ACCURACY, "utility/type/{type}/accuracy", Breakdown(Table.QUESTION_TYPE, "accuracy")
)
READER_USAGE = _declare(
    "utility/{usage}",
    "Used for each matter",
    Topic.UTILITY,
    kind=Kind.MEAN,
    standing=Standing.SECONDARY,
)
RATED_BY_PEOPLE = _declare(
    "readability/people",
    "Readability from 1 to 5, rated by people",
    Topic.READABILITY,
    _HIGHER,
    kind=Kind.MEAN,
)
RATED_BY_MODEL = _declare(
    "readability/model",
    "Readability from 1 to 5, rated by a model",
    Topic.READABILITY,
    _HIGHER,
    kind=Kind.MEAN,
)

# The run itself.
SCORED = _declare("run/scored", "Documents scored", Topic.RUN, kind=Kind.COUNT)
UNSCORED = _declare("run/unscored", "Documents unscored", Topic.RUN, _LOWER, kind=Kind.COUNT)
REUSED = _declare("run/reused", "Documents with saved work reused", Topic.RUN, kind=Kind.COUNT)
RUN_SPEED = _declare("run/docs_per_second", "Documents a second", Topic.RUN, kind=Kind.SPEED)
DETECTOR_DOCUMENT_SPEED = _declare(
    "run/detector_docs_per_second",
    "Documents a CPU-second, detector alone",
    Topic.RUN,
    kind=Kind.SPEED,
)
DETECTOR_CHARACTER_SPEED = _declare(
    "run/characters_per_second",
    "Characters a CPU-second, detector alone",
    Topic.RUN,
    kind=Kind.SPEED,
)

# The metrics that are also given for each slice of a corpus, and the family that holds those.
BY_SLICE = {
    NER_F1: _by_slice(NER_F1, "ner/slice/{slice}/f1"),
    DIRECT_RECALL: _by_slice(DIRECT_RECALL, "leak/slice/{slice}/direct_recall"),
    QUASI_RECALL: _by_slice(QUASI_RECALL, "leak/slice/{slice}/quasi_recall"),
    ACCURACY: _by_slice(ACCURACY, "utility/slice/{slice}/accuracy"),
    NO_SWAP_ACCURACY: _by_slice(NO_SWAP_ACCURACY, "utility/slice/{slice}/no_swap/accuracy"),
    SURVIVAL: _by_slice(SURVIVAL, "utility/slice/{slice}/survival"),
}
