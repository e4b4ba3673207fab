"""Each pod's own command and environment, on what the Dockerfile installs, with simulated GPUs.

It runs the overlay for one GPU. For another: MASKPROOF_OVERLAY=a100 pytest tests/cluster/test_pods.py
"""

import json
import os
import re
import shlex
import time
from pathlib import Path

import pytest
import yaml

from cluster import image
from cluster.pods import SECRETS, Cluster, ray_token
from cluster.rendered import rendered
from maskproof import anonymize_text
from support import metrics, needs, until

pytestmark = [
    needs(
        "kustomize", "bwrap", "setpriv", "ip", "wget", "pg_createcluster", "prometheus-pushgateway"
    ),
    pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="only root can make the pods"),
]

SERVICE = "http://maskproof-serve-svc:8000"
# Added to the manifests' commands, so that two cores can run them.
SMALL = ["limit=2", "reader=null", "controls=false"]
SMALL_CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    from huggingface_hub.constants import HF_HUB_CACHE

    folder = tmp_path_factory.mktemp("pods")
    objects = rendered(os.environ.get("MASKPROOF_OVERLAY", "gpu"))
    with Cluster(objects, image.build(folder), folder, shown=[HF_HUB_CACHE]) as cluster:
        service = cluster.find("RayService")["spec"]
        batch = cluster.find("RayCluster", "batch")["spec"]
        cluster.add("client", batch["headGroupSpec"]["template"])
        stock_models(cluster, Path(HF_HUB_CACHE))
        for name in ("postgres", "pushgateway"):
            cluster.start_deployment(name)
        # One at a time: a head that is slow to start gives up.
        cluster.start_ray("maskproof", service["rayClusterConfig"], "maskproof-serve-svc")
        answer(cluster, "http://maskproof-worker:52365/api/healthz")
        cluster.start_ray("batch", batch)
        answer(cluster, "http://batch-worker:52365/api/healthz")
        cluster.start_deployment("mlflow")
        deploy(cluster, yaml.safe_load(service["serveConfigV2"]))
        probe = cluster.pods["mlflow"].container["readinessProbe"]["httpGet"]
        answer(cluster, f"http://{cluster.pods['mlflow'].address}:{probe['port']}{probe['path']}")
        yield cluster


def served_model(cluster):
    return re.search(
        r"model(?:\.name)?=(\S+/\S+)", cluster.find("RayService")["spec"]["serveConfigV2"]
    )[1]


def stock_models(cluster, cache):
    """The pods reach no hub, so they get this machine's downloads. vLLM's model is a small one's files."""
    from huggingface_hub import snapshot_download

    def folder_of(model):
        return "models--" + model.replace("/", "--")

    anonymize_text("Orla Venn appealed.")
    snapshot_download(SMALL_CHAT_MODEL, allow_patterns=["config.json", "generation*", "tokenizer*"])
    data = cluster.volume("maskproof-data")
    hub = data / "cache/huggingface/hub"
    hub.mkdir(parents=True)
    for folder in (hub, *hub.parents[:2]):
        os.chown(folder, data.stat().st_uid, data.stat().st_gid)
    for model in cache.glob("models--*"):
        (hub / model.name).symlink_to(model)
    if not (served := hub / folder_of(served_model(cluster))).exists():
        served.symlink_to(cache / folder_of(SMALL_CHAT_MODEL))


def request(cluster, url, body=None, token="", method="POST"):
    """The reply to a request from another pod, or None if that fails."""
    cluster.assert_running()
    words = ["wget", "-q", "-O-", "--tries=1", f"--header=Authorization: Bearer {token}"]
    if body is not None:
        words += [f"--method={method}", f"--body-data={json.dumps(body)}"]
        words += ["--header=Content-Type: application/json"]
    ended = cluster.pods["client"].run(*words, url)
    return None if ended.returncode else ended.stdout or "empty"


def answer(cluster, url, **options):
    return until(lambda: request(cluster, url, **options) or time.sleep(1), 600)


def deploy(cluster, config):
    """As the operator does."""
    url = "http://maskproof-head-svc:8265/api/serve/applications/"
    token = SECRETS["maskproof-ray"]["auth_token"]
    answer(cluster, url, body=config, token=token, method="PUT")

    def settled():
        time.sleep(1)
        details = json.loads(answer(cluster, url, token=token))["applications"]["maskproof"]
        return details["status"] not in ("NOT_STARTED", "DEPLOYING") and details

    cluster.application = until(settled, 900)
    assert cluster.application["status"] == "RUNNING", cluster.application


def test_the_service_answers_from_its_worker_and_only_with_the_token(cluster):
    token = SECRETS["maskproof"]["api-token"]
    texts = {"texts": ["Orla Venn appealed."]}
    reply = json.loads(request(cluster, f"{SERVICE}/anonymize", texts, token))
    assert reply["texts"] == ["[PERSON-1] appealed."]
    assert request(cluster, f"{SERVICE}/anonymize", texts) is None
    prompt = {"model": served_model(cluster), "prompt": "Who?", "max_tokens": 2}
    assert json.loads(request(cluster, f"{SERVICE}/v1/completions", prompt, token))["choices"]

    deployments = cluster.application["deployments"].values()
    worker = cluster.pods["maskproof-worker"]
    assert {r["node_ip"] for d in deployments for r in d["replicas"]} == {worker.address}
    # KubeRay's probe for a service's worker.
    assert "success" in worker.run("wget", "-q", "-O-", "http://localhost:8000/-/healthz").stdout


def test_the_audit_job_scores_every_document_and_reaches_mlflow(cluster):
    job = cluster.find("RayJob")["spec"]
    name = job["clusterSelector"]["ray.io/cluster"]
    token = ray_token(cluster.find("RayCluster", name)["spec"])
    submitter = cluster.add("submitter", job["submitterPodTemplate"], **token)
    for container in submitter.spec.get("initContainers", ()):
        assert submitter.run(*container["command"]).returncode == 0
    attacker = "guess" if SERVICE in job["entrypoint"] else "majority"
    words = shlex.join([*SMALL, f"attacker={attacker}"])
    command = f"ray job submit --address http://{name}-head-svc:8265 -- {job['entrypoint']} {words}"
    ended = submitter.run("bash", "-ec", command)
    assert (ended.returncode, "export failed" in ended.stdout) == (0, False), ended.stdout

    run = cluster.volume("maskproof-data") / "runs/first-audit"
    assert (metrics(run)["run/scored"], (run / "run.json").stat().st_uid) == (2, 1000)
    runs = request(
        cluster, "http://mlflow:5000/api/2.0/mlflow/runs/search", {"experiment_ids": ["1"]}
    )
    assert [each["info"]["status"] for each in json.loads(runs)["runs"]] == ["FINISHED"]
    assert list(cluster.volume("maskproof-artifacts").rglob("report.html"))


def test_the_nightly_passes_and_pushes_its_metrics(cluster):
    template = cluster.find("CronJob")["spec"]["jobTemplate"]["spec"]["template"]
    pod = cluster.add("nightly", template)
    entry = json.dumps(["audit", *SMALL, "detector=gold", "attacker=majority"])
    ended = pod.run(*pod.container["command"], "~suite.utility", f"suite.audit={entry}")
    assert ended.returncode == 0, ended.stdout
    pushed = request(cluster, "http://pushgateway:9091/metrics")
    assert re.search(r'maskproof_nightly_passed\{entry="audit".*\} 1', pushed)
    assert "maskproof_nightly_finished_seconds" in pushed


def test_the_doctor_finds_what_only_one_node_lacks(cluster):
    """The head's home is its own, and no GPU is behind the one that the worker offers."""
    head = cluster.pods["maskproof-head"]
    copy = "cp -rL /data/cache/huggingface/hub/models--HuggingFaceTB--SmolLM2-135M*/snapshots/*/"
    assert (
        head.run("bash", "-c", f"mkdir model && {copy}{{config,tokenizer*}}.json model").returncode
        == 0
    )
    words = ["model=vllm", "model.name=/home/maskproof/model", "attacker=guess", "out=run"]
    submit = "ray job submit --address http://localhost:8265 -- maskproof doctor reid"
    ended = head.run(*submit.split(), *words)
    # On a failure, Ray prints the end of the log again.
    faults = list(dict.fromkeys(re.findall(r"(?m)^FAULT.*", ended.stdout)))
    assert "exit status 1" in ended.stdout
    assert all("maskproof-worker" in fault for fault in faults), ended.stdout
    assert [fault.split()[1] for fault in faults] == ["models", "GPUs", "folder"], ended.stdout
    assert re.search(r"ok +MLflow", ended.stdout)
