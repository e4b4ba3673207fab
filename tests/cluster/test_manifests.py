import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from cluster.image import instructions
from cluster.rendered import OVERLAYS, built, rendered
from maskproof.config.job import job
from maskproof.config.tool import tool
from support import ROOT, SHARED, free_port, needs, needs_shared, running, until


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
    objects = rendered(overlay)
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
    assert all(re.search(r":(cpu|gpu|v?[\d.]+)$", c["image"]) for c in within(objects, "image"))
    assert "Secret" not in {item["kind"] for item in objects}
    (schedule,) = within(objects, "schedule")
    minute, hour, *days = schedule["schedule"].split()
    assert (int(minute) < 60, int(hour) < 24, days) == (True, True, ["*"] * 3)


@needs("kustomize")
@pytest.mark.parametrize("overlay", OVERLAYS)
def test_an_overlay_states_its_gpus_and_its_service_can_grow_within_them(overlay, monkeypatch):
    def gpus(item):
        return sum(
            group["maxReplicas"] * limits["limits"].get("nvidia.com/gpu", 0)
            for group in within(item, "maxReplicas")
            for limits in within(group, "limits")
        )

    objects = rendered(overlay)
    heading = (ROOT / "k8s/overlays" / overlay / "kustomization.yaml").read_text()
    assert re.match(r"# GPUs: (\d+)", heading)[1] == str(gpus(objects))
    assert f"| `{overlay}` | {gpus(objects)} |" in (ROOT / "docs/clusters.md").read_text()

    monkeypatch.setenv("MASKPROOF_TOKEN", "t")
    (service,) = within(objects, "serveConfigV2")
    (settings,) = within(yaml.safe_load(service["serveConfigV2"]), "settings")
    replicas = tool("serve", settings["settings"]).replicas.values()
    assert sum(each.most * each.gpus for each in replicas) <= gpus(service)


def selects(selector, labels):
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(rule["key"]) in rule["values"] for rule in selector.get("matchExpressions", ())
    )


def admits(objects, pod, role, port, namespace=None):
    """Whether a pod may reach a role's port. `namespace` has its labels, if it is not ours."""

    def is_peer(peer):
        if namespace is None and "namespaceSelector" not in peer:
            return selects(peer["podSelector"], pod)
        if namespace is None or "namespaceSelector" not in peer:
            return False
        return selects(peer["namespaceSelector"], namespace) and selects(
            peer.get("podSelector", {}), pod
        )

    return any(
        any(map(is_peer, rule["from"])) and {"port": port} in rule.get("ports", [{"port": port}])
        for policy in within(objects, "policyTypes")
        if selects(policy["podSelector"], {"maskproof/role": role})
        for rule in policy.get("ingress", ())
    )


@needs("kustomize")
def test_the_network_admits_what_the_pods_call_and_either_install_of_the_operator():
    objects = rendered("gpu")
    batch = {"maskproof/role": "batch"}
    for role, port in (("batch", 8265), ("serve", 8000), ("mlflow", 5000), ("pushgateway", 9091)):
        assert admits(objects, batch, role, port)
        assert not admits(objects, batch, role, port, namespace={})
    assert admits(objects, {"maskproof/role": "mlflow"}, "postgres", 5432)
    assert not admits(objects, batch, "serve", 8265)
    assert admits(objects, {}, "pushgateway", 9091, {"maskproof/monitoring": "true"})
    for name in ("kuberay-operator", "kuberay"):
        operator = {
            "app.kubernetes.io/name": name,
            "app.kubernetes.io/component": "kuberay-operator",
        }
        assert admits(objects, operator, "serve", 8265, {"maskproof/operator": "true"})


def test_the_gpu_image_has_a_compiler_and_its_lock_and_no_image_probes_the_cloud():
    gpu = [word for words in instructions("RUN", "gpu") for word in words]
    assert {"gcc", "g++", "requirements-gpu.txt"} <= set(gpu)
    assert any(
        words[-1].endswith("/ray_bootstrap_config.yaml") for words in instructions("RUN", "base")
    )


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
