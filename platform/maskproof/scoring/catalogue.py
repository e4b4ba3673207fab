"""Every headline metric's label, and which way is better."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Meaning:
    label: str
    better: Literal["higher", "lower", None]


CATALOGUE = {
    "leak/clean_documents": Meaning("Documents with no direct identifier left", "higher"),
    "leak/direct_recall": Meaning("Direct identifiers masked", "higher"),
    "leak/quasi_recall": Meaning("Quasi-identifiers masked", "higher"),
    "leak/token_recall": Meaning("Identifying words masked", "higher"),
    "leak/token_precision": Meaning("Masked words that needed it", "higher"),
    "leak/expected_clean": Meaning("Clean documents expected if misses were independent", None),
    "ner/precision": Meaning("Strict precision", "higher"),
    "ner/recall": Meaning("Strict recall", "higher"),
    "ner/f1": Meaning("Strict F1", "higher"),
    "ner/token_accuracy": Meaning("Words tagged correctly", "higher"),
    "swap/consistency": Meaning("Replacements that kept their stand-in", "higher"),
    "swap/splits": Meaning("Entities given several stand-ins", "lower"),
    "swap/merges": Meaning("Stand-ins shared by several entities", "lower"),
    "reid/top1": Meaning("People named at the first guess", "lower"),
    "reid/top5": Meaning("People named in five guesses", "lower"),
    "reid/chance": Meaning("People named by chance", None),
    "reid/pnms": Meaning("Part of the name guessed (PNMS)", "lower"),
    "reid/lnms": Meaning("Last name guessed (LNMS)", "lower"),
    "reid/w_pnms": Meaning("Weighted name match (W-PNMS)", "lower"),
    "reid/nld": Meaning("Edit distance of the hits (NLD)", None),
    "reid/refused": Meaning("Replies that held no guess", "lower"),
    "reid/name_left": Meaning("Documents with part of the name left in", "lower"),
    "harden/risk_before": Meaning("People named before hardening", None),
    "harden/commonest_rank": Meaning("People at the commonest rank of the search", "lower"),
    "harden/masked_before": Meaning("Words masked before hardening", None),
    "harden/hidden": Meaning("Documents whose subject is hidden among k others", "higher"),
    "harden/exposed": Meaning("Documents that could not be made safe", "lower"),
    "harden/unknown": Meaning("Documents whose subject is not in the background", None),
    "utility/accuracy": Meaning("Questions answered correctly", "higher"),
    "utility/delta": Meaning("Change against no swap", "higher"),
    "utility/survival": Meaning("Questions whose answer and link survive the swap", "higher"),
    "utility/broken": Meaning("Right answers broken by restoring", "lower"),
    "utility/names_left": Meaning("Names left in what was sent", "lower"),
    "utility/masked_words": Meaning("Words masked", None),
    "readability/people": Meaning("Readability from 1 to 5, rated by people", "higher"),
    "readability/model": Meaning("Readability from 1 to 5, rated by a model", "higher"),
    "run/scored": Meaning("Documents scored", None),
    "run/unscored": Meaning("Documents unscored", "lower"),
    "run/reused": Meaning("Documents with saved work reused", None),
    "run/docs_per_second": Meaning("Documents a second", None),
    "run/detector_docs_per_second": Meaning("Documents a CPU-second, detector alone", None),
    "run/characters_per_second": Meaning("Characters a CPU-second, detector alone", None),
}
