"""The overlays, as kustomize renders them."""

import subprocess

import yaml

from support import ROOT

OVERLAYS = sorted(path.name for path in (ROOT / "k8s/overlays").iterdir())


def built(overlay):
    return subprocess.check_output(
        ["kustomize", "build", ROOT / "k8s/overlays" / overlay], text=True
    )


def rendered(overlay):
    return list(yaml.safe_load_all(built(overlay)))
