import httpx
import pytest

from review.reader import ROWS, audit, serving
from support import get, slow

pytestmark = slow


@pytest.fixture
def server(run):
    audit(run, ROWS, "first")
    with serving("first") as started:
        yield started


def post(server, origin, **request):
    digest = server.desk.document(0).view.digest
    body = {"row": 0, "digest": digest, "action": "read", **request}
    headers = {"Origin": origin} if origin else {}
    return httpx.post(f"{server.address}api/decide", json=body, headers=headers, trust_env=False)


def test_only_the_page_itself_is_answered(server):
    own = f"http://127.0.0.1:{server.port}"
    text = "api/document?row=0"
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert "default-src 'none'" in get(server.address).headers["Content-Security-Policy"]
    assert "Zbigniew" in get(server.address + text).text
    refused = [
        get(f"{own}/"),
        get(f"{own}/{text}"),
        get(f"{own}/wröng/{text}"),
        get(server.address + text, headers={"Host": f"example.org:{server.port}"}),
        get(server.address + text, headers={"Origin": "http://example.org"}),
        post(server, "http://example.org"),
        post(server, "null"),
        post(server, None),
    ]
    assert {reply.status_code for reply in refused} == {403}
    assert get(f"{server.address}%2e%2e/server.py").status_code == 404
    assert not server.desk.log.path.exists()
    assert post(server, own).status_code == 200


def test_a_bad_request_saves_nothing(server):
    own = f"http://127.0.0.1:{server.port}"
    statuses = [
        post(server, own, action="changed"),
        post(server, own, row="x"),
        post(server, own, row=-1),
        post(server, own, digest="of another text"),
        post(server, own, action="mask", label="PERSON", start=5, end=10**6),
        post(server, own, action="mask", label="Orla Venn", start=2, end=4),
        post(server, own, action="split", start=2, end=4),
        post(server, own, action="undo", undoes="nothing"),
        get(f"{server.address}api/document"),
    ]
    assert [reply.status_code for reply in statuses] == [400, 400, *[409] * 6, 400]
    assert not server.desk.log.path.exists()
