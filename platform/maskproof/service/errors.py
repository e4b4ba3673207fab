"""How a fault reaches the client. No reply repeats the value that was sent."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from maskproof.core.errors import MaskproofError


class BackendError(Exception):
    """A fault that nobody foresaw. It holds only the type, since the message may quote the text."""


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = [{key: fault[key] for key in ("loc", "msg", "type")} for fault in error.errors()]
        first = faults[0]
        field = ".".join(map(str, first["loc"][1:])) or "body"
        # OpenAI's clients read this form.
        summary = {
            "message": f"{field}: {first['msg']}",
            "type": "invalid_request_error",
            "param": field,
            "code": "unknown_parameter" if first["type"] == "extra_forbidden" else "invalid_value",
        }
        return JSONResponse({"detail": faults, "error": summary}, 422)

    @app.exception_handler(MaskproofError)
    async def refused(_: Request, error: MaskproofError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(BackendError)
    async def failed(_: Request, error: BackendError) -> JSONResponse:
        return JSONResponse({"detail": f"The back end failed on this request with {error}."}, 500)
