"""The papers' own data sets: fetched from their publishers, or read from a local copy."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from maskproof.core.errors import InputError
from maskproof.core.settings import component
from maskproof.core.standins import BLANK
from maskproof.data import readers
from maskproof.data.rows import Row
from maskproof.data.sources import existing
from maskproof.formats import tables
from maskproof.store.files import cache_root, write

_TAB = (
    "https://raw.githubusercontent.com/NorskRegnesentral/text-anonymization-benchmark/"
    "c5246a2cbc26fb2e90af79683746ab9a23b22820"
)
_TAB_BLOBS = {
    "train": "696a838002b7a72c753400a0a49c871f8c62f765",
    "dev": "57dd27fa24cb361bb043ff12fabce116527e2b8a",
    "test": "4eccbac773a719bfa5d380622fe35b157a9cc946",
}
_DOWNLOAD_SECONDS = 300


def hub_rows(
    dataset: str, split: str, path: str | None = None, config: str | None = None
) -> Iterator[Row]:
    """The rows of a Hugging Face data set, or of a local file or folder of the same shape."""
    if path:
        yield from readers.read(existing(path))
        return
    datasets = tables.datasets_library()
    try:
        items = datasets.load_dataset(dataset, config, split=split, streaming=True)
        for number, item in enumerate(items, 1):
            yield readers.record(f"{dataset}, row {number}", item)
    except Exception as error:
        raise InputError(
            f"The data set {dataset} could not be fetched ({type(error).__name__}). "
            "Check its name and your network, or download it and give data.path."
        ) from None


@component
class HubDataset:
    """Any Hugging Face data set with a `text` column."""

    dataset: str
    split: str = "train"
    config: str | None = None
    name: str = "corpus"
    public: bool = False

    def rows(self) -> Iterator[Row]:
        return hub_rows(self.dataset, self.split, config=self.config)


@component
class MaskedWikipedia:
    """The re-identification paper's Wikipedia pages, which come masked."""

    path: str | None = None
    variant: Literal["original", "paraphrased"] = "paraphrased"
    name: str = "masked-wikipedia"
    public: bool = True

    def rows(self) -> Iterator[Row]:
        column = f"masked_text_{self.variant}"
        for row in hub_rows("rcds/wikipedia-persons-masked", "train", self.path):
            masked = row.fields.get(column)
            title = row.fields.get("title")
            if row.problem or not isinstance(masked, str) or not isinstance(title, str):
                problem = row.problem or f"the row needs a title and {column}."
                yield Row(row.where, row.fields, problem)
                continue
            # A title may end in a qualifier, as "James Smith (cook)" does.
            name, _, _ = title.partition(" (")
            # A paraphrase has no original to align with, so the control unmasks the masked text.
            text = masked.replace(BLANK, name)
            fields = {
                "id": row.fields.get("id"),
                "text": text,
                "released": masked,
                "subjects": title,
            }
            yield Row(row.where, fields)


@component
class SwissRulings:
    """Rulings as published. Nobody's true name is known. A row that lacks a filter's field passes."""

    path: str | None = None
    court: str | None = "CH_BGer"
    year: int | None = 2019
    name: str = "swiss-rulings"
    # Published, yet a right guess would undo a court's anonymisation, so nothing is shown.
    public: bool = False

    def rows(self) -> Iterator[Row]:
        for row in hub_rows("rcds/swiss_rulings", "train", self.path):
            fields = row.fields
            if _passes(fields, "court", self.court) and _passes(fields, "year", self.year):
                text = fields.get("full_text", fields.get("text"))
                key = fields.get("decision_id", fields.get("id"))
                yield Row(row.where, {"id": key, "text": text, "released": text}, row.problem)


def _passes(fields: Mapping[str, Any], name: str, wanted: str | int | None) -> bool:
    if wanted is None or name not in fields:
        return True
    # A CSV file gives numbers as text.
    return fields[name] in (wanted, str(wanted))


@component
class Tab:
    """The whole Text Anonymization Benchmark, checked against its git blob ids."""

    split: Literal["train", "dev", "test"] = "test"
    base_url: str = _TAB
    name: str = "tab"
    public: bool = True

    def rows(self) -> Iterator[Row]:
        url = f"{self.base_url}/echr_{self.split}.json"
        return readers.read(fetch(url, _TAB_BLOBS[self.split]))


def blob_id(content: bytes) -> str:
    """The id that git gives a file with this content."""
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()


def fetch(url: str, blob: str) -> Path:
    """Downloads a JSON file once. Nothing is kept unless it is exactly the file expected."""
    import httpx

    target = cache_root() / "data" / f"{blob}.json"
    if not target.exists():
        try:
            response = httpx.get(url, follow_redirects=True, timeout=_DOWNLOAD_SECONDS)
            content = response.raise_for_status().content
        except httpx.HTTPError as error:
            raise InputError(
                f"The data set could not be fetched ({type(error).__name__}). "
                "Check your network, or download it and give data.path in place of data=."
            ) from None
        if blob_id(content) != blob:
            raise InputError("The download does not match its checksum. Try again later.")
        target.parent.mkdir(parents=True, exist_ok=True)
        write(target, content)
    return target
