import json
from pathlib import Path

from support import SMALL, read_lines, slow, write_lines


@slow
def test_building_a_masked_wikipedia_set(run):
    life = "Orla Venn is a painter from Cork. Venn won a prize in 1990."
    pages = [
        {"title": "Orla Venn", "text": f"{life}\nReferences\nVenn, O."},
        {"title": "Ivo Strand", "text": life},
        {"title": "Odo Kesk", "text": "Odo."},
    ]
    write_lines(Path("pages.jsonl"), pages)
    ended = run(
        "build-wikipedia",
        "data.path=pages.jsonl",
        "out=set",
        "min_characters=20",
        f"model={SMALL}",
        "runtime=inline",
    )
    assert "1 dropped: no mask in the original text" in ended.out
    (row,) = read_lines(Path("set/masked.jsonl"))
    assert (
        row["masked_text_original"] == "<mask> is a painter from Cork. <mask> won a prize in 1990."
    )
    assert "<mask>" in row["masked_text_paraphrased"]
    assert "Venn" not in json.dumps([row["masked_text_paraphrased"]])
