"""Checks a drafted matter, whoever wrote it, so that its gold can be trusted."""

from collections.abc import Iterator, Mapping

import regex

from maskproof.data.invented.cast import INFORMAL_LEVEL, Member, allowed, is_unique
from maskproof.data.invented.draft import TOKEN, Draft, DraftQuestion, written_out

DOCUMENTS = 8
QUESTIONS = 16
# How many of the questions are link-dependent, at the levels that have informal names.
LINKED = 8
_ONE_WORD_FORMS = ("first", "nick", "surname", "short")


def complaints(draft: Draft, cast: Mapping[str, Member], level: int) -> list[str]:
    """What is wrong with a draft, in words that its writer can act on."""
    faults = []
    for place, text in _texts(draft).items():
        faults += [f"{place}: {fault}" for fault in _writing_faults(text, cast, level)]
    faults += _outline_faults(draft, cast, level)
    if faults:
        # Answers can be checked only once every token can be written out.
        return faults
    documents = {document.kind: document.text for document in draft.documents}
    for number, question in enumerate(draft.questions, 1):
        document = documents.get(question.document, "")
        for fault in _question_faults(question, document, cast):
            faults.append(f"question {number}: {fault}")
    return faults


def _texts(draft: Draft) -> dict[str, str]:
    texts = {f"document {document.kind}": document.text for document in draft.documents}
    for number, question in enumerate(draft.questions, 1):
        texts[f"question {number}"] = f"{question.question} {question.answer}"
    return texts


def _outline_faults(draft: Draft, cast: Mapping[str, Member], level: int) -> Iterator[str]:
    kinds = {document.kind for document in draft.documents}
    if len(draft.documents) != DOCUMENTS or len(kinds) != DOCUMENTS:
        yield f"there must be {DOCUMENTS} documents, each of another kind"
    if len(draft.questions) != QUESTIONS:
        yield f"there must be {QUESTIONS} questions"
    linked = [question for question in draft.questions if question.link_dependent]
    wanted = LINKED if level >= INFORMAL_LEVEL else 0
    if len(linked) != wanted:
        yield f"exactly {wanted} questions must be link-dependent"
    for document in draft.documents:
        if document.subject not in cast:
            yield f"document {document.kind}: its subject is not in the cast"


def _writing_faults(text: str, cast: Mapping[str, Member], level: int) -> Iterator[str]:
    for token in _name_tokens(text):
        key = token["member"]
        if key not in cast or token["form"] not in cast[key].forms:
            yield f"{token[0]} is no form of anyone in the cast"
        elif token["form"] not in allowed(level):
            yield f"{token[0]} is not allowed at this alias level"
    plain = TOKEN.sub(" ", text)
    if "{{" in plain or "}}" in plain:
        yield "a token is malformed"
    for key, member in cast.items():
        names = [member.forms[form] for form in _ONE_WORD_FORMS if form in member.forms]
        if regex.search(r"\b\L<names>\b", plain, names=names):
            yield f"{key}'s name is written outside a token"


def _question_faults(
    question: DraftQuestion, document: str, cast: Mapping[str, Member]
) -> Iterator[str]:
    mentions = [(token["member"], token["form"]) for token in _name_tokens(document)]
    identified = {key for key, form in mentions if is_unique(cast, key, form)}
    named_in_full = {key for key, form in mentions if form == "full"}
    answered = [token["member"] for token in _name_tokens(question.answer)]
    asked = [token["member"] for token in _name_tokens(question.question)]

    if question.type == "entity":
        if len(answered) != 1 or answered[0] not in identified:
            yield "its answer must be one token, for somebody whom its document names"
    else:
        answer = written_out(question.answer, cast)
        if not answer or answer not in written_out(document, cast):
            yield "its answer is not in its document"

    if len(asked) > 1 or not question.question.endswith("?"):
        yield "it must be a question, about one entity at most"
    elif question.link_dependent:
        named_informally = identified - named_in_full
        if not asked or asked[0] not in named_informally:
            yield "its document must name its subject, and only informally"


def _name_tokens(text: str) -> list[regex.Match[str]]:
    return [token for token in TOKEN.finditer(text) if token["member"]]
