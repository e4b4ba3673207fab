import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from maskproof.service.guard import Guard


@pytest.mark.parametrize(
    ("client", "host", "status"),
    [
        ("127.0.0.1", "localhost:8000", 200),
        ("192.0.2.1", "localhost:8000", 401),
        ("127.0.0.1", "rebound.example", 401),
    ],
)
def test_with_no_token_only_this_machine_is_served(client, host, status):
    # In this process: the addresses are only labels, and no socket is opened.
    guarded = TestClient(Guard(PlainTextResponse("ok"), [], None, 100, 1), client=(client, 1))
    assert guarded.post("/restore", headers={"host": host}).status_code == status
