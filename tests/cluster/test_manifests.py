import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from maskproof.config.job import job
from maskproof.config.tool import tool
from support import ROOT, SHARED, free_port, needs, needs_shared, running, until

OVERLAYS = sorted(path.name for path in (ROOT / "k8s/overlays").iterdir())


def built(overlay):
    return subprocess.check_output(
        ["kustomize", "build", ROOT / "k8s/overlays" / overlay], text=True
    )


def within(value, key):
    if isinstance(value, dict) and key in value:
        yield value
    for inner in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from within(inner, key)


def check_serve_config(text):
    from ray.serve.schema import ServeDeploySchema

    config = ServeDeploySchema(**yaml.safe_load(text))
    (application,) = config.applications
    assert application.import_path == "maskproof.serve_app:build"
    assert tool("serve", application.args["settings"]).host == config.http_options.host


@pytest.mark.parametrize("name", ["cpu", "a100"])
def test_serve_config_files(name, monkeypatch):
    monkeypatch.setenv("MASKPROOF_TOKEN", "t")
    check_serve_config((ROOT / f"serve/{name}.yaml").read_text())


@needs("kustomize")
@pytest.mark.parametrize("overlay", OVERLAYS)
def test_every_command_and_setting_in_the_manifests_is_the_products(overlay, monkeypatch):
    monkeypatch.setenv("MASKPROOF_TOKEN", "t")
    objects = list(yaml.safe_load_all(built(overlay)))
    (service,), (audit,) = within(objects, "serveConfigV2"), within(objects, "entrypoint")
    check_serve_config(service["serveConfigV2"])
    _, verb, *words = shlex.split(audit["entrypoint"])
    assert job(verb, words).conditions
    (command,) = (c["command"] for c in within(objects, "command") if "nightly" in c["command"])
    nightly = tool("nightly", command[command.index("nightly") + 1 :])
    assert all(
        job(verb, [*words, *nightly.extra]).conditions for verb, *words in nightly.suite.values()
    )
    for pod in within(objects, "containers"):
        assert pod["securityContext"]["runAsNonRoot"]
        assert all(c["image"].split(":")[1] in ("cpu", "gpu", "17") for c in pod["containers"])
    assert "Secret" not in {item["kind"] for item in objects}
    (schedule,) = within(objects, "schedule")
    minute, hour, *days = schedule["schedule"].split()
    assert (int(minute) < 60, int(hour) < 24, days) == (True, True, ["*"] * 3)


@needs_shared
@needs("kustomize", "kubectl", "kube-apiserver", "etcd", "openssl")
def test_a_real_api_server_accepts_every_overlay():
    store, peers, port = (f"http://127.0.0.1:{free_port()}" for _ in range(3))
    port = port.rpartition(":")[2]
    subprocess.run(["openssl", "genrsa", "-out", "key", "2048"], check=True)
    Path("tokens").write_text("t,admin,1,system:masters\n")
    etcd = f"etcd --listen-client-urls {store} --advertise-client-urls {store} --listen-peer-urls {peers}"
    api = (
        f"kube-apiserver --etcd-servers {store} --cert-dir certs --bind-address 127.0.0.1 --secure-port {port} "
        "--advertise-address 127.0.0.1 --endpoint-reconciler-type none --token-auth-file tokens "
        "--service-account-issuer x --service-account-key-file key --service-account-signing-key-file key"
    )

    def kubectl(*words, text=None):
        access = [
            "--server",
            f"https://127.0.0.1:{port}",
            "--token",
            "t",
            "--insecure-skip-tls-verify",
            "--cache-dir",
            "cache",
        ]
        return subprocess.run(
            ["kubectl", *access, *map(str, words)],
            input=text,
            text=True,
            capture_output=True,
            check=False,
        )

    with running(*etcd.split()), running(*api.split()) as server:
        until(lambda: kubectl("get", "--raw", "/readyz").returncode == 0)
        assert (
            kubectl(
                "apply",
                "--server-side",
                "-f",
                SHARED / "kuberay",
                "-f",
                ROOT / "k8s/base/namespace.yaml",
            ).returncode
            == 0
        )
        kubectl("wait", "--for", "condition=established", "crd", "--all")
        for overlay in OVERLAYS:
            ended = kubectl(
                "apply",
                "--server-side",
                "--dry-run=server",
                "--warnings-as-errors",
                "-f",
                "-",
                text=built(overlay),
            )
            assert ended.returncode == 0, ended.stderr
        misspelt = built("cpu").replace("workerGroupSpecs", "workerGroupSpec")
        assert kubectl(
            "apply", "--server-side", "--dry-run=server", "-f", "-", text=misspelt
        ).returncode
        server.kill()
