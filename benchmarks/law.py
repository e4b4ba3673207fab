"""Whether the law stays readable, and whom `policy=court` leaves named.

usage: python benchmarks/law.py citations FILE...
       python benchmarks/law.py roles DATA [train | dev] [EVERY]

`citations` needs eyecite, which lists the cited cases independently of our rules. A case keeps its
names if no mask touches them. In `roles`, a name is kept if no mask touches it, and a party is
hidden if none of its words is left.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from maskproof import anonymize_text
from maskproof.core.errors import UnscorableError
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD
from maskproof.core.types import Document
from maskproof.data import readers, rows

OFFICIALS = ("JUDGE", "LAWYER")
PARTIES = ("PETITIONER", "RESPONDENT")
NAME_REACH = 150


def documents(path: Path) -> Iterator[Document]:
    for row in readers.read(path):
        try:
            yield rows.parse("", row)[0]
        except UnscorableError as error:
            print(f"{row.where}: {error}")


def masked_in(text: str, **settings: str) -> Coverage:
    return Coverage((mask.start, mask.end) for mask in anonymize_text(text, **settings).masks)


def cited_names(text: str) -> Iterator[tuple[int, int]]:
    """From the first party of each full citation to its report."""
    from eyecite import get_citations
    from eyecite.models import FullCaseCitation

    # The same offsets, with no line ends, which eyecite does not read across.
    flat = re.sub(r"\s", " ", text)
    seen = set()
    for citation in get_citations(flat):
        if isinstance(citation, FullCaseCitation) and citation.metadata.plaintiff:
            end = citation.span()[0]
            first_party = r"\W*".join(map(re.escape, citation.metadata.plaintiff.split()))
            named = re.compile(first_party + r"\W+v\. ").search(flat, max(0, end - NAME_REACH), end)
            if named and named.start() not in seen:
                seen.add(named.start())
                yield named.start(), end


def citations(paths: list[Path]) -> None:
    kept = total = 0
    for path in paths:
        for document in documents(path):
            masked = masked_in(document.text)
            for start, end in cited_names(document.text):
                total += 1
                if masked.touches(start, end):
                    print(f"  {path.name}: {document.text[start:end]!r}")
                else:
                    kept += 1
    print(f"{kept} of {total} cited cases keep their names")


def roles(data: Path, part: str = "dev", every: str = "1") -> None:
    counts: Counter[tuple[str, str]] = Counter()
    preambles = list(documents(data / f"india/NER_{part.upper()}_PREAMBLE.json"))
    for document in preambles[:: int(every)]:
        text = document.text
        try:
            masks = {policy: masked_in(text, policy=policy) for policy in ("default", "court")}
        except UnscorableError:
            counts["refused", ""] += 1
            continue
        for span in document.spans or ():
            counts[span.label, ""] += 1
            words = [word.span() for word in WORD.finditer(text, span.start, span.end)]
            for policy, masked in masks.items():
                if span.label in OFFICIALS:
                    counts[span.label, policy] += not masked.touches(span.start, span.end)
                else:
                    counts[span.label, policy] += all(masked.covers(*word) for word in words)
    for outcome, labels in (("kept", OFFICIALS), ("hidden", PARTIES)):
        total, default, court = (
            sum(counts[label, policy] for label in labels) for policy in ("", "default", "court")
        )
        print(
            f"{' and '.join(labels)} {outcome}, of {total}: "
            f"default {default} ({default / total:.3f}), court {court} ({court / total:.3f})"
        )
    print(f"{counts['refused', '']} refused")


if __name__ == "__main__":
    if sys.argv[1] == "citations":
        citations([Path(word) for word in sys.argv[2:]])
    else:
        roles(Path(sys.argv[2]), *sys.argv[3:])
