"""Checks a drafted matter, whoever wrote it, so that its gold can be trusted."""

from collections.abc import Iterator, Mapping

import regex

from maskproof.data.invented.cast import Member, allowed, own_forms
from maskproof.data.invented.draft import TOKEN, Draft, DraftQuestion, render

DOCUMENTS, QUESTIONS, LINKED = 8, 16, 8


def complaints(draft: Draft, cast: Mapping[str, Member], level: int) -> list[str]:
    texts = {f"document {d.kind}": d.text for d in draft.documents}
    texts |= {f"question {n}": f"{q.question} {q.answer}" for n, q in enumerate(draft.questions, 1)}
    found = [
        f"{place}: {fault}"
        for place, text in texts.items()
        for fault in _writing(text, cast, level)
    ]
    if (
        len({document.kind for document in draft.documents}) != DOCUMENTS
        or len(draft.documents) != DOCUMENTS
    ):
        found.append(f"there must be {DOCUMENTS} documents, each of another kind")
    if len(draft.questions) != QUESTIONS:
        found.append(f"there must be {QUESTIONS} questions")
    if sum(q.link_dependent for q in draft.questions) != (wanted := LINKED * (level >= 2)):
        found.append(f"exactly {wanted} questions must be link-dependent")
    found += [
        f"document {d.kind}: its subject is not in the cast"
        for d in draft.documents
        if d.subject not in cast
    ]
    if found:
        return found
    documents = {document.kind: document.text for document in draft.documents}
    return [
        f"question {number}: {fault}"
        for number, question in enumerate(draft.questions, 1)
        for fault in _question(question, documents.get(question.document, ""), cast)
    ]


def _writing(text: str, cast: Mapping[str, Member], level: int) -> Iterator[str]:
    for token in TOKEN.finditer(text):
        if key := token["member"]:
            if key not in cast or token["form"] not in cast[key].forms:
                yield f"{token[0]} is no form of anyone in the cast"
            elif token["form"] not in allowed(level):
                yield f"{token[0]} is not allowed at this alias level"
    plain = TOKEN.sub(" ", text)
    if "{{" in plain or "}}" in plain:
        yield "a token is malformed"
    for key, member in cast.items():
        names = [
            member.forms[form]
            for form in ("first", "nick", "surname", "short")
            if form in member.forms
        ]
        if regex.search(r"\b\L<names>\b", plain, names=names):
            yield f"{key}'s name is written outside a token"


def _question(question: DraftQuestion, document: str, cast: Mapping[str, Member]) -> Iterator[str]:
    mentions = [(t["member"], t["form"]) for t in TOKEN.finditer(document) if t["member"]]
    identified = {key for key, form in mentions if own_forms(cast, key, [form])}
    answer, asked = (
        [t["member"] for t in TOKEN.finditer(text) if t["member"]]
        for text in (question.answer, question.question)
    )
    if question.type == "entity":
        if len(answer) != 1 or answer[0] not in identified:
            yield "its answer must be one token, for somebody whom its document names"
    elif not question.answer or render(question.answer, cast)[0] not in render(document, cast)[0]:
        yield "its answer is not in its document"
    if len(asked) > 1 or not question.question.endswith("?"):
        yield "it must be a question, about one entity at most"
    elif question.link_dependent and (
        not asked or asked[0] not in identified or (asked[0], "full") in mentions
    ):
        yield "its document must name its subject, and only informally"
