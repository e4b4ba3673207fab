import multiprocessing
from pathlib import Path

import pytest

from maskproof.core.decisions import FORMAT, Anchor, Decision
from maskproof.core.errors import InputError
from maskproof.corrections.log import Log, in_force

FILE = Path("corrections.jsonl")


def decision(name, action="mask", **fields):
    return Decision(FORMAT, name, action, Anchor("digest", 0, 4, "Zoë\u2028"), **fields)


def ids():
    return [line.id for line in Log(FILE).lines]


def test_a_crash_at_any_byte_loses_only_the_line_being_written():
    log = Log(FILE)
    log.append(decision("first"))
    first = FILE.read_bytes()
    log.append(decision("second"))
    whole = FILE.read_bytes()
    for cut in range(len(first), len(whole) - 1, 3):
        FILE.write_bytes(whole[:cut])
        assert ids() == ["first"]
        Log(FILE).append(decision("third"))
        assert ids() == ["first", "third"]
        assert FILE.read_bytes().startswith(whole[:cut])
        assert Log(FILE).torn == (cut > len(first))


@pytest.mark.parametrize("ending", [b"", b"\r\n", b"\n\n", b"\n\0\0\0"])
def test_a_whole_last_line_counts_however_the_file_ends(ending):
    Log(FILE).append(decision("first"))
    FILE.write_bytes(FILE.read_bytes().rstrip() + ending)
    Log(FILE).append(decision("second"))
    assert ids() == ["first", "second"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"format":1,"id":"a","act\n', "line 1, is not a decision"),
        (b'{"text": "a corpus"}\n', "line 1, is not a decision"),
        (b"a note with no line end", "line 1, is not a decision"),
        (b'{"format":2}\n', "newer maskproof"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused_and_left_alone(content, message):
    log = Log(FILE)
    FILE.write_bytes(content)
    with pytest.raises(InputError, match=message):
        log.append(decision("first"))
    assert FILE.read_bytes() == content


def test_only_its_owner_can_read_the_file():
    FILE.touch(mode=0o644)
    Log(FILE).append(decision("first"))
    assert FILE.stat().st_mode & 0o777 == 0o600


def add_many(writer):
    log = Log(FILE)
    for number in range(20):
        log.append(decision(f"{writer}-{number}", hidden=((0, 1),) * 2000))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_two_processes_lose_none_of_each_others_lines():
    writers = [multiprocessing.get_context("fork").Process(target=add_many, args=[n]) for n in "ab"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert sorted(ids()) == sorted(f"{writer}-{number}" for writer in "ab" for number in range(20))


def test_an_undone_decision_is_out_of_force_in_joined_files_too():
    lines = [decision("a"), decision("b"), decision("c", "undo", undoes="a")]
    assert in_force(lines + lines[:2]) == [decision("b")]
