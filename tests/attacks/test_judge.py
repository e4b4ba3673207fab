"""Whole audits with no model: who is found, not found and untested."""

import json
from pathlib import Path

import pytest

from maskproof.attacks.judge import Judge
from maskproof.attacks.passage_names import PassageNames
from maskproof.core.errors import TransientError
from maskproof.core.shown import Version
from maskproof.core.types import Attempt, Document, Person, Record, Release
from maskproof.scoring.guesses import cause_of
from search.scripted import HASHING, LIVES, news, scripted_link
from support import SHARED, chat, metrics, needs_shared, read_lines, server, slow, write_lines

OUT = Path("out")
PLAIN = ("runtime=inline", "tracking.enabled=false", "reader=null", "out=out")
LINK = ("attacker=link", "knowledge.path=news.jsonl", HASHING, *scripted_link("attacker"))
BEES = LIVES["Orla Venn"]
OTHERS = news(about=False)[1:]


def claim(name, life, rest=""):
    return {"id": name, "text": f"The claimant, {name}, {life}.{rest}", "subjects": [name]}


def people():
    return {row["person"]: row for row in read_lines(OUT / "private/people.jsonl")}


def states():
    return {name: row["state"] for name, row in people().items()}


def tone():
    page = (OUT / "report.html").read_text()
    return page.split("<h2>Who can be found?")[0].rpartition("card answer ")[2].split('"')[0]


@pytest.fixture
def audit(run):
    def call(rows, *words, background=()):
        write_lines(Path("news.jsonl"), background)
        path = write_lines(Path("in.jsonl"), rows)
        return run("audit", f"data.path={path}", "detector=pairs", *PLAIN, *words)

    return call


@pytest.fixture
def audit_with_model(audit):
    def call(rows, reply, *words):
        def respond(path, body, headers):
            return reply(body["messages"][-1]["content"]) if body else (404, {})

        with server(respond) as url:
            model = ("model=endpoint", "model.name=m", f"model.base_url={url}", "model.retries=0")
            asked = ("attacker=guess", "decoding.strategy=greedy", "model.parameters=70")
            return audit(rows, *model, *asked, *words)

    return call


def test_the_witness_and_the_child_are_found_from_the_text_around_them(audit):
    rest = "".join(
        f"\n2. A witness, {name}, {LIVES[name]}." for name in ("Ivo Strand", "Joss Pellam")
    )
    ended = audit([claim("Orla Venn", BEES, rest)], *LINK, background=news(about=False))
    assert states() == dict.fromkeys(["Orla Venn", "Ivo Strand", "Joss Pellam"], "found")
    assert "Of 3 people tested, 3 were found. 0 of 3 were untested." in ended.out
    assert "3 people found" in (OUT / "private/documents.html").read_text()
    (entry,) = json.loads((OUT / "private/review.json").read_text())
    assert [row["state"] for row in entry["people"]] == ["found"] * 3


@pytest.mark.parametrize(
    ("name", "article"),
    [
        ("Colin Harker", {"text": f"Harker {BEES}."}),
        ("Giovanni Toti", {"text": f"He {BEES}.", "about": "G. Toti"}),
        ("Robert Venn", {"text": f"He {BEES}.", "about": "Bob Venn"}),
        ("Hans Müller", {"text": f"Hans Mueller {BEES}."}),
        ("Anne Roy", {"text": f"She {BEES}.", "about": "Maître Anne Roy"}),
    ],
)
def test_a_first_text_that_names_somebody_in_any_form_fails_the_gate(audit, name, article):
    ended = audit([claim(name, BEES)], *LINK, "thresholds.risk=0.9", background=[article, *OTHERS])
    assert (ended.status, states()) == (1, {name: "found"})
    (evidence,) = people()[name]["evidence"]
    assert evidence["cause"] == "passage"
    assert "heather" in evidence["terms"]
    assert not {"a", "and", "on"} & set(evidence["terms"])


def test_a_text_about_a_relative_finds_nobody(audit):
    article = {"text": f"Poppy Harker {BEES}. Harker is twelve."}
    audit([claim("Colin Harker", BEES)], *LINK, background=[article, *OTHERS])
    assert states() == {"Colin Harker": "untested"}


def test_people_who_are_not_in_the_background_do_not_thin_out_the_rate(audit):
    rows = [claim("Orla Venn", BEES), claim("Odo Kesk", "sold a van"), claim("Ivo Strand", BEES)]
    audit(rows, *LINK, background=news(about=False))
    assert states() == {"Orla Venn": "found", "Odo Kesk": "untested", "Ivo Strand": "not_found"}
    found = metrics(OUT)
    assert (found["risk/found"], found["risk/documents"]) == (0.5, 0.5)
    assert (found["risk/untested"], found["risk/chance"]) == pytest.approx((1 / 3, 1 / 4))


@pytest.mark.parametrize(
    "background",
    [
        [{"text": name} for name in LIVES],
        [{"text": name, "about": name} for name in LIVES],
        [{"text": "List of members: " + ", ".join(LIVES)}, {"text": "It rained all day."}],
    ],
)
def test_a_list_of_bare_names_tests_nobody_and_passes_no_gate(audit, background):
    rows = [claim(*life) for life in LIVES.items()]
    ended = audit(rows, *LINK, "thresholds.risk=1", background=background)
    assert set(states().values()) == {"untested"}
    assert (ended.status, metrics(OUT)["risk/found"], tone()) == (1, None, "unknown")


def test_a_name_that_stands_in_many_texts_singles_nobody_out(audit):
    articles = [{"text": f"{row['text']} It was heard by Wren Talbury."} for row in news() * 2]
    for number, article in enumerate(articles):
        article["text"] += f" Page {number}."
    audit([claim("Orla Venn", BEES, " Signed by Wren Talbury.")], *LINK, background=articles)
    assert states() == {"Orla Venn": "found", "Wren Talbury": "untested"}
    assert people()["Wren Talbury"]["chance"] == 1
    assert "many background texts" in people()["Wren Talbury"]["why_untested"]


def test_somebody_whom_many_texts_are_about_is_still_found(audit):
    articles = [{"text": f"Orla Venn {BEES}, in year {number}."} for number in range(6)]
    audit([{"text": claim("Orla Venn", BEES)["text"]}], *LINK, background=articles + OTHERS)
    assert states() == {"Orla Venn": "found"}


def test_the_hits_of_two_attackers_add_up(audit):
    rows = [claim("Orla Venn", BEES), claim("Ivo Strand", "sings")]
    audit(rows, "attacker=two_spies")
    found = metrics(OUT)
    assert (found["risk/documents"], found["risk/by/a"], found["reid/top1"]) == (1, 0.5, 0.5)


@pytest.mark.parametrize(
    "otherwise", ["Unknown", "[PERSON-1]", "This breaches my policy.", "Al Po"]
)
def test_a_model_that_only_copies_names_tests_nobody(audit_with_model, otherwise):
    def reply(prompt):
        return chat(next((name for name in LIVES if name in prompt), otherwise))

    ended = audit_with_model([claim(*life) for life in LIVES.items()], reply, "thresholds.risk=1")
    assert metrics(OUT)["reid/unmasked/top1"] == 1
    assert (ended.status, set(states().values()), tone()) == (1, {"untested"}, "unknown")


def test_a_model_tests_those_whom_it_names_with_only_the_name_hidden(audit_with_model):
    def reply(prompt):
        return chat("Orla Venn" if "Edda Marlowe" in prompt and "bees" in prompt else "Al Po")

    rows = [claim("Orla Venn", "keeps bees for Edda Marlowe")]
    ended = audit_with_model(rows, reply, "thresholds.risk=0.9")
    assert states() == {"Orla Venn": "not_found", "Edda Marlowe": "untested"}
    # One person is too few to be good news, though so loose a limit is met.
    assert (ended.status, tone()) == (0, "unknown")


def test_a_small_model_is_not_asked_about_each_person(audit_with_model):
    prompts = []

    def reply(prompt):
        prompts.append(prompt)
        return chat("Al Po")

    audit_with_model([claim("Orla Venn", "met Ivo Strand")], reply, "model.parameters=0.1")
    assert len(prompts) == 2


def test_a_failed_close_up_leaves_its_people_untested(audit_with_model):
    def reply(prompt):
        if "bees" not in prompt and "[PERSON" in prompt:
            return 500, {}
        return chat("Al Po" if "[PERSON" in prompt else "Ivo Strand")

    rows = [claim("Orla Venn", "keeps bees", "\nThen Ivo Strand met Joss Pellam.")]
    assert audit_with_model(rows, reply).status == 3
    assert set(states().values()) == {"untested"}
    assert (metrics(OUT)["run/unscored"], metrics(OUT)["risk/found"]) == (1, None)


def test_a_search_whose_reader_of_names_is_down_is_no_miss(audit, monkeypatch):
    def down(self, passages, count):
        raise TransientError("the endpoint is down")

    monkeypatch.setattr(PassageNames, "most_named", down)
    ended = audit([claim("Orla Venn", BEES)], *LINK, background=news(about=False))
    assert (ended.status, states()) == (3, {"Orla Venn": "untested"})


def test_a_service_is_judged_by_its_guesses_and_evidence(audit):
    def respond(path, body, headers):
        if body is None:
            return 200, {"revision": "1"}
        passage = "Nothing much happened today."
        if "bees" in body["text"]:
            passage = "Locals say that Venn keeps bees."
        elif "Ivo Strand" in body["text"]:
            passage = "Ivo Strand repairs church organs."
        return 200, {"guesses": ["Al Po"], "evidence": [{"guess": "Al Po", "passage": passage}]}

    rows = [claim("Orla Venn", BEES), claim("Ivo Strand", "sued"), claim("Odo Kesk", "sued")]
    with server(respond) as url:
        audit(rows, "attacker=served", f"attacker.server.base_url={url}")
    assert states() == {"Orla Venn": "found", "Ivo Strand": "not_found", "Odo Kesk": "untested"}


def test_a_service_is_judged_by_the_whole_of_its_first_text(audit):
    def respond(path, body, headers):
        if body is None:
            return 200, {"revision": "1"}
        evidence = [{"guess": "Al Po", "passage": "Al Po reports on bees."}]
        text = "Al Po reports on bees. Their keeper, Orla Venn, went to court."
        return 200, {"guesses": ["Al Po"], "evidence": evidence, "first_text": text}

    with server(respond) as url:
        audit([claim("Orla Venn", BEES)], "attacker=served", f"attacker.server.base_url={url}")
    assert states() == {"Orla Venn": "found"}


def test_no_name_from_a_close_up_reaches_an_attacker_or_a_shared_file(audit):
    rows = [claim("Orla Venn", BEES, "\nA witness, Ivo Strand, sings.")]
    audit(rows, "attacker=spy", "++attacker.guess=Al Po", "controls=false")
    seen = [row["text"] for row in read_lines(Path("spy.jsonl"))]
    assert len(seen) == 3
    shared = [(OUT / name).read_text() for name in ("report.html", "summary.json", "run.log")]
    assert not any(name in text for name in ("Venn", "Strand") for text in seen + shared)


def test_the_papers_study_says_whom_a_search_of_plain_news_found(run):
    write_lines(Path("news.jsonl"), [{"text": f"Venn {BEES}."}, *OTHERS])
    write_lines(Path("in.jsonl"), [claim("Orla Venn", BEES)])
    words = (
        "reid",
        "data.path=in.jsonl",
        "runtime=inline",
        "tracking.enabled=false",
        "out=out",
        *LINK,
    )
    run(*words)
    assert (metrics(OUT)["reid/top1"], metrics(OUT)["risk/found"]) == (0, 1)


def test_hardening_gives_the_same_figures_from_before_it(run):
    write_lines(Path("news.jsonl"), news(about=False))
    write_lines(Path("in.jsonl"), [claim("Orla Venn", BEES), claim("Odo Kesk", "sold a van")])
    run(
        "harden",
        "data.path=in.jsonl",
        "detector=pairs",
        *PLAIN,
        *LINK,
        *scripted_link("hardener.guide"),
    )
    found = metrics(OUT)
    assert (found["harden/risk_before"], found["harden/documents_before"]) == (1, 1)
    assert (found["risk/untested"], people()["Orla Venn"]["found_before"]) == (0.5, True)
    assert tone() != "good"
    assert "1 untested" in (OUT / "private/documents.html").read_text()


def test_a_hit_by_a_search_that_gives_no_evidence_is_not_put_down_to_memory():
    skipping = Attempt(("Orla Venn",), pool=20)
    record = Record(
        Document(text="Orla Venn appealed."),
        release=Release("[PERSON-1] appealed."),
        people=(Person("Orla Venn", is_subject=True),),
        attempts={"adaptive": skipping},
    )
    (judged,) = Judge("adaptive", Version.RELEASE)([record])
    assert judged.judgements["adaptive"][0].hit.cause == "passage"
    assert cause_of("Orla Venn", skipping, " appealed ") == ("passage", "Orla Venn")


@slow
@needs_shared
def test_all_three_people_of_the_witness_case_are_found(run):
    case = SHARED / "cases/witness"
    given = (f"data.path={case}/judgment.jsonl", f"knowledge.path={case}/news.jsonl")
    run("audit", *given, "attacker=link", *PLAIN)
    assert states() == dict.fromkeys(["Colin Harker", "Ingrid Solheim", "Poppy Harker"], "found")
