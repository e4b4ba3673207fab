import random
from functools import cache

import pytest
from scipy.stats import hypergeom

from maskproof.scoring.review import Drawn, Sample, most_leaking
from review.reader import Reader, audit
from support import metrics

ROWS = [
    {"id": n, "text": f"The court heard Ivo Strand on the matter of the tinker, in room {n}."}
    for n in range(40)
]


@pytest.fixture
def reader(run):
    audit(run, ROWS, "first")
    return Reader("first")


def gate(run, reader, rate, *settings, rows=ROWS):
    return audit(run, rows, "second", reader.setting, f"thresholds.leak_rate={rate}", *settings)


def test_the_gate_passes_with_no_labels_after_as_many_as_the_page_asked_for(run):
    assert audit(run, ROWS, "first", "thresholds.leak_rate=0.2").status == 1
    reader = Reader("first")
    order = reader.desk.overview().sample
    needed = reader.desk.progress().still_to_read
    reader.reads(order[: needed - 1])
    assert reader.desk.progress().still_to_read == 1
    assert gate(run, reader, 0.2).status == 1
    reader.reads(order[needed - 1 : needed])
    assert gate(run, reader, 0.2).status == 0
    assert (
        metrics(reader.desk.listing.folder.path.with_name("second"))["leak/ceiling"]
        == reader.desk.progress().ceiling
    )
    assert run("report", "second").status == 0


def test_skipping_a_document_stops_the_count(reader):
    order = reader.desk.overview().sample
    reader.reads(order[:3] + order[4:])
    assert reader.desk.progress().size == 3


def test_a_leak_counts_though_it_is_corrected_or_the_masker_is_told_of_it(run, reader, tmp_path):
    order = reader.desk.overview().sample
    reader.masks("tinker", row=order[0])
    reader.masks("room", "LOCATION", row=order[1])
    reader.undoes(reader.masks("tinker", row=order[2]), row=order[2])
    reader.reads(order[:20])
    assert reader.desk.progress().leaks == 1
    for settings in ([], ["always=[tinker]"]):
        gate(run, reader, 0.5, *settings)
        found = metrics(tmp_path / "second")
        assert (found["leak/sample_read"], found["leak/sample_leaks"]) == (20, 1)


def test_readings_do_not_vouch_for_a_release_that_masks_less(run, reader):
    reader.reads(range(40))
    assert gate(run, reader, 0).status == 0
    ended = gate(run, reader, 0.9, "policy=none")
    assert ended.status == 1 and "a low leak rate is not shown" in ended.err


def test_taking_the_leaking_document_out_draws_a_new_sample(run, reader, tmp_path):
    order = reader.desk.overview().sample
    reader.masks("tinker", row=order[0])
    reader.reads(order[:20])
    gate(run, reader, 0.5, rows=[row for row in ROWS if row["id"] != order[0]])
    assert metrics(tmp_path / "second")["leak/sample_read"] < 10


def test_copies_count_once(run):
    copies = [{"id": f"copy{n}", "text": ROWS[0]["text"] + " " * n} for n in range(30)]
    audit(run, ROWS[:5] + copies, "first")
    reader = Reader("first")
    order = reader.desk.overview().sample
    assert sorted(order) == [0, 1, 2, 3, 4]
    reader.reads(range(35))
    assert reader.desk.progress().size == 5


def test_an_unread_document_weighs_as_much_as_its_copies():
    read = [Drawn(read=True)] * 500
    assert Sample([*read, *[Drawn()] * 500]).ceiling == 0.01
    assert Sample([*read, *[Drawn()] * 499, Drawn(copies=1000)]).ceiling > 0.6


def test_leaks_that_are_not_mended_keep_the_ceiling_up():
    sample = Sample([Drawn(read=True)] * 9 + [Drawn(read=True, leaked=True, left=1)])
    assert (sample.ceiling, sample.still_to_read(0.05)) == (0.1, None)
    assert Sample([]).ceiling is None and Sample([Drawn()]).ceiling is None


@pytest.mark.parametrize(
    ("population", "read", "leaks"), [(10_000, 300, 0), (400, 350, 7), (10**6, 900, 3)]
)
def test_the_bound_is_the_exact_one(population, read, leaks):
    most = most_leaking(population, read, leaks)
    doubt = 0.05 / ((leaks + 1) * (leaks + 2))
    assert hypergeom.cdf(leaks, population, most, read) > doubt
    assert hypergeom.cdf(leaks, population, most + 1, read) <= doubt


@pytest.mark.parametrize(("population", "leaking"), [(400, 2), (400, 8), (300, 30)])
def test_the_ceiling_covers_the_true_rate_even_for_a_reader_who_stops_at_the_worst_moment(
    population, leaking
):
    @cache
    def ceiling(size, found):
        read = [Drawn(read=True, leaked=place < found) for place in range(size)]
        return Sample(read + [Drawn()] * (population - size)).ceiling

    draw = random.Random(0)
    draws, covered = 2000, 0
    for _ in range(draws):
        # Just before a leak turns up, the ceiling is at its lowest against the truth.
        stops = sorted(draw.sample(range(population), leaking))
        covered += all(
            ceiling(size, found) >= (leaking - found) / (population - size)
            for found, size in enumerate(stops)
            if size
        )
    assert 0.95 <= covered / draws < 1
