import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import server


@pytest.mark.parametrize(
    ("variables", "region"),
    [
        ({}, "eu-west-2"),
        ({"AWS_DEFAULT_REGION": "ap-south-1"}, "ap-south-1"),
        ({"AWS_DEFAULT_REGION": "ap-south-1", "AWS_REGION": "eu-north-1"}, "eu-north-1"),
    ],
)
def test_requests_are_signed_for_the_users_region(variables, region, tmp_path):
    Path(".aws").mkdir()
    Path(".aws/config").write_text("[default]\nregion = eu-west-2\n")
    Path(".aws/credentials").write_text(
        "[default]\naws_access_key_id = tester\naws_secret_access_key = test-only\n"
    )
    signatures = []

    def refuse(path, body, headers):
        signatures.append(headers["authorization"])
        return 403, b""

    # The SDK reads its files once in a process.
    code = "from maskproof.store.location import locate\nwith locate('s3://bucket').scratch(): pass"
    others = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    with server(refuse) as url:
        own = {"HOME": str(tmp_path), "AWS_ENDPOINT_URL": url}
        subprocess.run([sys.executable, "-c", code], env=others | own | variables, check=False)
    assert f"/{region}/s3/" in signatures[0]
