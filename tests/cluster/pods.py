"""Runs rendered manifests as Kubernetes and KubeRay would, as nearly as one machine can.

Each pod has its own user, address, home and /tmp, and sees only the image and its volumes. The pods
share a network that leads nowhere else.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from cluster.image import SITE

SECRETS = {
    "maskproof": {"api-token": "api-test-only", "postgres-password": "db-test-only"},
    "maskproof-ray": {"auth_token": "ray-test-only"},
}
HOME = "/home/maskproof"
# What other people's images run, with this machine's programs.
_ENTRY_POINTS = {
    "prom/pushgateway": ["prometheus-pushgateway"],
    "postgres": [
        "bash",
        "-ec",
        """PATH=$(pg_config --bindir):$PATH
        initdb --no-sync -U "$POSTGRES_USER" -A scram-sha-256 --pwfile <(echo "$POSTGRES_PASSWORD")
        echo "CREATE DATABASE $POSTGRES_USER" | postgres --single postgres
        echo "host all all all scram-sha-256" >> "$PGDATA/pg_hba.conf"
        exec postgres -h '*' -k /tmp""",
    ],
}
# There is no hub to ask, and idle workers would only slow two cores.
_OF_THE_TEST = {
    "HF_HUB_OFFLINE": "1",
    "RAY_enable_worker_prestart": "0",
    "RAY_prestart_worker_first_driver": "0",
}


@dataclass
class Pod:
    """`prefix` runs a command inside it."""

    name: str
    address: str
    spec: dict
    prefix: list[str]
    environment: dict[str, str]
    log: Path

    @property
    def container(self):
        return self.spec["containers"][0]

    def run(self, *command):
        return subprocess.run(
            [*self.prefix, *command],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=900,
            check=False,
        )


class Cluster(ExitStack):
    """The pods of some rendered `objects`. `shown` are this machine's folders that they may read."""

    def __init__(self, objects, image, folder, shown):
        super().__init__()
        self.objects, self.image, self.folder = objects, image, folder
        self.shown = [sys.base_prefix, SITE, image.root, *shown]
        self.pods = {}
        self._servers = {}
        self._hosts = folder / "hosts"
        self._hosts.write_text("127.0.0.1 localhost\n")

    def __enter__(self):
        self._switch = self._network("switch")
        _ip(self._switch, "link add name switch up type bridge")
        return super().__enter__()

    def find(self, kind, name=None):
        (found,) = (
            each
            for each in self.objects
            if each["kind"] == kind and name in (None, each["metadata"]["name"])
        )
        return found

    def volume(self, claim):
        self.find("PersistentVolumeClaim", claim)
        path = self.folder / "volumes" / claim
        path.mkdir(parents=True, exist_ok=True)
        return path

    def add(self, name, template, *other_names, **added):
        """A pod in which nothing runs yet. `added` are the variables that KubeRay would give it."""
        spec, number = template["spec"], len(self.pods) + 1
        network, address = self._network(name), f"10.88.0.{number}"
        _ip(self._switch, f"link add pod{number} type veth peer name eth0 netns {network}")
        _ip(self._switch, f"link set pod{number} master switch up")
        _ip(network, f"address add {address}/24 dev eth0")
        _ip(network, "link set eth0 up")
        with self._hosts.open("a") as hosts:
            print(address, name, *other_names, file=hosts)

        user = spec["securityContext"]["runAsUser"]
        prefix = [
            *("ip", "netns", "exec", network),
            *("bwrap", "--die-with-parent", "--unshare-pid", "--unshare-uts", "--hostname", name),
            *self._mounts(name, spec, user),
            *("setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups", "--no-new-privs"),
        ]
        environment = self.image.environment | _OF_THE_TEST | {"HOME": HOME} | added
        environment |= self._variables(spec["containers"][0])
        log = self.folder / f"{name}.log"
        self.pods[name] = Pod(name, address, spec, list(map(str, prefix)), environment, log)
        return self.pods[name]

    def start(self, pod, *command):
        """Starts a server, by default the container's own. All its processes end with it."""
        container = pod.container
        if not command:
            entry = container.get("command") or _ENTRY_POINTS[container["image"].partition(":")[0]]
            command = [*entry, *container.get("args", ())]
        with pod.log.open("w") as log:
            server = subprocess.Popen(
                [*pod.prefix, *command], env=pod.environment, stdout=log, stderr=log
            )
        self._servers[pod.name] = server
        self.callback(server.wait)
        self.callback(server.kill)

    def assert_running(self):
        for name, server in self._servers.items():
            assert server.poll() is None, f"{name} ended:\n{self.pods[name].log.read_text()}"

    def start_deployment(self, name):
        template = self.find("Deployment", name)["spec"]["template"]
        selector = self.find("Service", name)["spec"]["selector"]
        assert selector.items() <= template["metadata"]["labels"].items()
        self.start(self.add(name, template))

    def start_ray(self, name, spec, *worker_names):
        """A head and one of the workers, with the command that KubeRay 1.7 gives each."""
        token = ray_token(spec)
        service, (group,) = f"{name}-head-svc", spec["workerGroupSpecs"]
        head = spec["headGroupSpec"]
        pod = self.add(
            f"{name}-head", head["template"], service, RAY_ADDRESS="127.0.0.1:6379", **token
        )
        self.start(pod, "bash", "-c", _ray_start(head, "--head --dashboard-host=0.0.0.0"))

        address = f"{service}:6379"
        pod = self.add(
            f"{name}-worker", group["template"], *worker_names, RAY_ADDRESS=address, **token
        )
        wait = f"until (: > /dev/tcp/{service}/8265) 2> /dev/null; do sleep 1; done"
        self.start(pod, "bash", "-c", f"{wait}; {_ray_start(group, f'--address={address}')}")

    def _network(self, name):
        network = f"maskproof-{os.getpid()}-{name}"
        subprocess.run(["ip", "netns", "add", network], check=True)
        self.callback(subprocess.run, ["ip", "netns", "delete", network])
        _ip(network, "link set lo up")
        return network

    def _mounts(self, name, spec, user):
        own = self.folder / "pods" / name
        writable = {"/tmp": own / "tmp", HOME: own / "home"}
        claims = {
            v["name"]: v["persistentVolumeClaim"]["claimName"] for v in spec.get("volumes", ())
        }
        for mount in spec["containers"][0].get("volumeMounts", ()):
            writable[mount["mountPath"]] = self.volume(claims[mount["name"]])
        for path in writable.values():
            path.mkdir(parents=True, exist_ok=True)
            os.chown(path, user, user)
        (own / "home/ray_bootstrap_config.yaml").write_text("{}")
        (own / "passwd").write_text(f"maskproof:x:{user}:{user}::{HOME}:/bin/bash\n")

        words = ["--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm"]
        for target, path in writable.items():
            words += ["--perms", "755", "--dir", target, "--bind", path, target]
        for path in ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/sys", *self.shown):
            words += ["--perms", "755", "--dir", path, "--ro-bind-try", path, path]
        words += [
            "--ro-bind",
            self._hosts,
            "/etc/hosts",
            "--ro-bind",
            own / "passwd",
            "/etc/passwd",
        ]
        return [*words, "--chdir", HOME]

    def _variables(self, container):
        variables = {}
        for source in container.get("envFrom", ()):
            if "configMapRef" in source:
                variables |= self.find("ConfigMap", source["configMapRef"]["name"])["data"]
            elif not source["secretRef"].get("optional"):
                variables |= SECRETS[source["secretRef"]["name"]]
        for variable in container.get("env", ()):
            if "value" in variable:
                variables[variable["name"]] = variable["value"]
            else:
                secret = variable["valueFrom"]["secretKeyRef"]
                variables[variable["name"]] = SECRETS[secret["name"]][secret["key"]]
        return variables


def ray_token(spec):
    """The variables that KubeRay gives each pod of a cluster, and a job's submitter."""
    secret = SECRETS[spec["authOptions"]["secretName"]]
    return {"RAY_AUTH_MODE": spec["authOptions"]["mode"], "RAY_AUTH_TOKEN": secret["auth_token"]}


def _ray_start(group, role):
    limits = group["template"]["spec"]["containers"][0]["resources"]["limits"]
    options = {
        "num-cpus": limits["cpu"],
        "num-gpus": limits.get("nvidia.com/gpu", 0),
        "memory": int(limits["memory"].removesuffix("Gi")) * 2**30,
        "metrics-export-port": 8080,
        "dashboard-agent-listen-port": 52365,
        **group["rayStartParams"],
    }
    flags = " ".join(f"--{name}={value}" for name, value in options.items())
    return f"ray start {role} {flags} --block"


def _ip(network, words):
    subprocess.run(["ip", "-n", network, *words.split()], check=True)
