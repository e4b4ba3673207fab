"""The locks that `make lock` writes."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = {"cpu": ("dev", "postgres"), "gpu": ("gpu", "vllm", "postgres")}


def pins(flavour):
    lines = (ROOT / f"requirements-{flavour}.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("flavour", EXTRAS)
def test_a_lock_pins_all_that_the_project_asks_for(flavour):
    extras = [PROJECT["optional-dependencies"][extra] for extra in EXTRAS[flavour]]
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins(flavour)}
    unmet = []
    for wanted in map(Requirement, sum(extras, PROJECT["dependencies"])):
        version = versions.get(canonicalize_name(wanted.name))
        if version is None or version not in wanted.specifier:
            unmet.append(str(wanted))
    assert not unmet, "Run `make lock`."


def test_the_cpu_lock_holds_nothing_of_cuda():
    assert not [pin for pin in pins("cpu") if re.search("nvidia|cuda|triton", pin.name)]


def test_the_manifests_name_the_ray_of_both_locks():
    text = "".join(path.read_text() for path in (ROOT / "k8s").rglob("*.yaml"))
    locked = {str(pin) for flavour in EXTRAS for pin in pins(flavour) if pin.name == "ray"}
    assert {f"ray=={version}" for version in re.findall(r"rayVersion: (\S+)", text)} == locked
