"""Checks the files of `anonymize format=same` with other programs than those that wrote them.

    maskproof anonymize judgments/ table=t.json out=released/ format=same one_matter=false
    python benchmarks/publishing.py t.json released/

It needs LibreOffice on PATH, and `pip install pdfminer.six python-docx`. For each file it prints how
many masked names are left in any part, and whether LibreOffice numbers the paragraphs as before.
"""

import html
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from maskproof.anonymize import vault
from maskproof.core import labels
from maskproof.publish.tables import table_for

# LibreOffice indents a numbered paragraph when it saves plain text.
NUMBER = re.compile(r"^ {4,}(\(?\w{1,5}[.)][\d.]*) ", re.MULTILINE)


def strings_of_docx(path: Path) -> str:
    """The runs of each paragraph joined, and then every member as it is stored."""
    import docx

    docx.Document(str(path))
    with zipfile.ZipFile(path) as archive:
        members = [archive.read(name).decode(errors="replace") for name in archive.namelist()]
    joined = [re.sub("<[^>]*>", "", re.sub("</w:p>|<w:(?:tab|br)/>", "\n", m)) for m in members]
    return html.unescape("\n".join([*joined, *members]))


def strings_of_pdf(path: Path) -> str:
    from pdfminer.high_level import extract_text

    return extract_text(path) + path.read_bytes().decode("latin-1")


def names_left(path: Path, table: Path) -> tuple[int, list[str]]:
    """How many people were masked, and those whose fullest name is still there."""
    entries = vault.load(table_for(table, path.name)).table.entries
    names = {" ".join(e.name.split()) for e in entries if e.head.label == labels.PERSON}
    read = strings_of_pdf if path.suffix == ".pdf" else strings_of_docx
    strings = " ".join(read(path).split())
    # Two or three letters turn up in any packed picture.
    sought = [name for name in names if len(name) > 3]
    return len(sought), [n for n in sought if re.search(rf"\b{re.escape(n)}\b", strings)]


def numbers_in_libreoffice(paths: list[Path]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        convert = ["--headless", "--convert-to", "txt:Text", "--outdir", folder]
        subprocess.run(["soffice", profile, *convert, *paths], check=True, capture_output=True)
        return [NUMBER.findall(Path(folder, f"{path.stem}.txt").read_text()) for path in paths]


def main(table: Path, out: Path) -> None:
    sources = {out / entry.output: Path(entry.source) for entry in vault.load(table).documents}
    word_files = [path for path in sources if path.suffix == ".docx"]
    before = numbers_in_libreoffice([sources[path] for path in word_files])
    after = numbers_in_libreoffice(word_files)
    numbers = dict(zip(word_files, zip(before, after, strict=True), strict=True))
    for path, source in sources.items():
        sought, left = names_left(path, table)
        line = f"{source.name}: {len(left)} of {sought} names left {left or ''}"
        if path in numbers:
            old, new = numbers[path]
            line += f"; {len(old)} numbers, {'the same' if old == new else 'CHANGED'}"
        print(line, flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
