import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from maskproof.service.guard import Guard
from maskproof.service.limits import Limits


def guarded(token=None, client="127.0.0.1", max_in_flight=1):
    # In this process: the addresses are only labels, and no socket is opened.
    guard = Guard(PlainTextResponse("ok"), ["/restore"], token, Limits(100, max_in_flight))
    return TestClient(guard, base_url="http://localhost", client=(client, 1))


@pytest.mark.parametrize(
    ("client", "host", "status"),
    [
        ("127.0.0.1", "localhost:8000", 200),
        ("192.0.2.1", "localhost:8000", 401),
        ("127.0.0.1", "rebound.example", 401),
        ("127.0.0.1", "[::1", 401),
    ],
)
def test_with_no_token_only_this_machine_is_served(client, host, status):
    assert guarded(client=client).post("/restore", headers={"host": host}).status_code == status


@pytest.mark.parametrize(("sent", "status"), [("Bearer key", 200), ("Bearer x", 401), ("", 401)])
def test_with_a_token_even_this_machine_must_send_it(sent, status):
    assert guarded("key").post("/restore", headers={"Authorization": sent}).status_code == status


def test_a_large_body_is_refused_whether_or_not_it_states_its_length():
    assert guarded().post("/restore", content=b" " * 100).status_code == 200
    assert guarded().post("/restore", content=b" " * 101).status_code == 413
    assert guarded().post("/restore", content=iter([b" " * 60] * 2)).status_code == 413


def test_a_busy_service_says_when_to_try_again():
    reply = guarded(max_in_flight=0).post("/restore")
    assert (reply.status_code, reply.headers["retry-after"]) == (503, "1")


def test_metrics_count_requests_and_repeat_no_unknown_path():
    client = guarded()
    client.post("/restore")
    client.post("/Orla-Venn")
    page = client.get("/metrics").text
    assert 'maskproof_requests_total{route="/restore",status="200"} 1.0' in page
    assert 'maskproof_request_seconds_count{route="other"} 1.0' in page
    assert 'maskproof_request_seconds_bucket{le="600.0",route="/restore"} 1.0' in page
    assert "maskproof_in_flight 0.0" in page
    assert "Orla" not in page


def test_it_refuses_any_other_address_without_a_token(run, monkeypatch):
    monkeypatch.delenv("MASKPROOF_TOKEN", raising=False)
    monkeypatch.setattr(
        "maskproof.service.service.Service.run", lambda _: pytest.fail("it started")
    )
    assert "MASKPROOF_TOKEN" in run("serve", "host=0.0.0.0").err
