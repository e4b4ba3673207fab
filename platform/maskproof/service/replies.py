"""The shape of each reply, for /openapi.json and /docs."""

from typing import Annotated, Any

from pydantic import BaseModel, Field


def _described(description: str, example: object) -> Any:
    return Field(description=description, examples=[example])


class Health(BaseModel):
    status: Annotated[str, _described("Always ok.", "ok")]
    revision: Annotated[str, _described("Changes with any model, and with the index.", "5f0c1b")]


class Models(BaseModel):
    object: Annotated[str, _described("Always list.", "list")]
    data: Annotated[
        list[dict[str, str]],
        _described(
            "The model, if one is served.",
            [{"id": "google/flan-t5-small", "object": "model", "revision": "9d41e7"}],
        ),
    ]


class _Generated(BaseModel):
    id: Annotated[str, _described("New for each reply.", "0b7e52")]
    object: Annotated[str, Field(description="text_completion or chat.completion.")]
    created: Annotated[int, Field(description="Seconds since 1970.")]
    model: Annotated[str, _described("As it was asked for.", "google/flan-t5-small")]
    usage: Annotated[
        dict[str, int],
        _described(
            "Tokens read and written.",
            {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9},
        ),
    ]


class Completed(_Generated):
    choices: Annotated[
        list[dict[str, Any]],
        _described(
            "Best first. One that was cut off has the finish_reason length.",
            [{"index": 0, "finish_reason": "stop", "text": "Shakespeare"}],
        ),
    ]


class Chatted(_Generated):
    choices: Annotated[
        list[dict[str, Any]],
        _described(
            "Best first. One that was cut off has the finish_reason length.",
            [
                {
                    "index": 0,
                    "finish_reason": "stop",
                    "message": {"role": "assistant", "content": "Shakespeare"},
                }
            ],
        ),
    ]


class Passages(BaseModel):
    passages: Annotated[list[str], _described("Best first.", ["Joss Pellam drives a night tram."])]


class Linked(BaseModel):
    guesses: Annotated[list[str], _described("Names, best first.", ["Joss Pellam"])] = []
    outcome: Annotated[str, Field(description="Why there is no guess, if there is none.")] = (
        "guessed"
    )
    candidates: Annotated[
        list[tuple[str, float]], _described("Names with their scores.", [["Joss Pellam", 3.2]])
    ] = []
    evidence: Annotated[list[dict[str, Any]], Field(description="What led to the guesses.")] = []
    retrieved: Annotated[list[int], _described("The profiles ranked, by number.", [3, 0])] = []
    first_text: Annotated[
        str, _described("The whole of the first profile.", "Joss Pellam drives a night tram.")
    ] = ""
    pool: Annotated[int, _described("How many people it chose among.", 4)] = 0


class Anonymized(BaseModel):
    texts: Annotated[
        list[str | None],
        _described(
            "Each release, or null where it is held back.", ["The court heard Ms [PERSON-1]."]
        ),
    ]
    held: Annotated[list[str | None], _described("Why each was held back, or null.", [None])]
    suspects: Annotated[
        list[list[dict[str, Any]]],
        _described(
            "For each text, the leak check's findings: level, reason, offsets, quote.", [[]]
        ),
    ]
    table: Annotated[
        dict[str, Any],
        _described(
            "Holds the real names: keep it private. The example is cut short.", {"format": 1}
        ),
    ]


class Restored(BaseModel):
    text: Annotated[str, _described("With the real names.", "Orla Venn won.")]
    unknown: Annotated[list[str], _described("Stand-ins that the table lacks.", [])]


class Refusal(BaseModel):
    detail: Annotated[
        str | list[dict[str, Any]],
        Field(description="The fault. For a malformed body, a list with the loc and msg of each."),
    ]


# What any route behind the guard may answer instead.
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": meaning}
    for status, meaning in {
        400: "The body cannot be read, or its options are at odds.",
        401: "The bearer token is missing or wrong.",
        404: "That model or back end is not served.",
        413: "The body is over max_bytes.",
        422: "A field is unknown or malformed, or the work cannot be done on this input.",
        500: "A back end failed on this request. No other request is affected.",
        503: "More than max_in_flight requests are in progress. Wait for Retry-After seconds.",
    }.items()
}
