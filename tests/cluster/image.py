"""What k8s/Dockerfile builds, without a container engine or a download."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from importlib.metadata import PathDistribution, distribution
from pathlib import Path
from zipfile import Path as InZip

from packaging.requirements import Requirement

from support import ROOT

DOCKERFILE = (ROOT / "k8s/Dockerfile").read_text().replace("\\\n", " ")
SITE = Path(sysconfig.get_path("purelib"))


@dataclass(frozen=True)
class Image:
    """A virtual environment, and the variables that the Dockerfile sets."""

    root: Path
    environment: dict[str, str]


def instructions(keyword, *stages):
    """The words of each such instruction in some of the Dockerfile's stages."""
    for stage in re.split(r"(?m)^FROM ", DOCKERFILE)[1:]:
        if stage.partition("\n")[0].split()[-1] in stages:
            yield from map(shlex.split, re.findall(rf"(?m)^{keyword} (.*)", stage))


def build(folder):
    """The CPU stage, with a stand-in for vLLM.

    The project is built from the files that the Dockerfile copies. Of this environment's packages,
    only those that it requires are linked in, and uv then checks them against the lock.
    """
    source, root = folder / "src", folder / "image"
    source.mkdir()
    for *names, target in instructions("COPY", "base"):
        for name in names:
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, source / target)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    (wheel,) = source.glob("dist/*.whl")

    (install,) = instructions("RUN", "cpu")
    extras = install[-1].removeprefix(".")
    venv.create(root, symlinks=True)
    (about,) = (path for path in InZip(wheel).iterdir() if path.name.endswith(".dist-info"))
    for package in _required(PathDistribution(about), Requirement(f"maskproof{extras}").extras):
        _link(package, root)
    offline = ["--no-index", "--no-cache", "--python", root]
    lock = ["--constraint", install[install.index("--constraint") + 1]]
    uv = [sys.executable, "-m", "uv", "pip", "install", "-q"]
    subprocess.run([*uv, *offline, *lock, f"{wheel}{extras}"], cwd=source, check=True)
    subprocess.run(
        [sys.executable, "-m", "compileall", "-q", _site(root) / "maskproof"], check=True
    )
    shutil.copytree(Path(__file__).with_name("stand_in"), _site(root), dirs_exist_ok=True)

    variables = [
        word.split("=", 1) for words in instructions("ENV", "base", "cpu") for word in words
    ]
    return Image(root, dict(variables) | {"PATH": f"{root}/bin:/usr/sbin:{os.defpath}"})


def _required(project, extras):
    """The installed packages that a project needs, at any depth."""
    found, seen = {}, set()
    waiting = [(project, extra) for extra in ("", *extras)]
    while waiting:
        package, extra = waiting.pop()
        for wanted in map(Requirement, package.requires or ()):
            if wanted.marker and not wanted.marker.evaluate({"extra": extra}):
                continue
            new = {(wanted.name, each) for each in ("", *wanted.extras)} - seen
            if new:
                found[wanted.name] = distribution(wanted.name)
                waiting += [(found[wanted.name], each) for _, each in new]
                seen |= new
    return found.values()


def _link(package, root):
    for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
        if name.endswith(".dist-info"):
            # uv passes over a package whose description is a link.
            shutil.copytree(SITE / name, _site(root) / name, dirs_exist_ok=True)
        elif not (_site(root) / name).exists():
            (_site(root) / name).symlink_to(SITE / name)
    for script in package.entry_points.select(group="console_scripts"):
        body = Path(sys.executable).with_name(script.name).read_text().partition("\n")[2]
        (root / "bin" / script.name).write_text(f"#!{root}/bin/python\n{body}")
        (root / "bin" / script.name).chmod(0o755)


def _site(root):
    return root / SITE.relative_to(sys.prefix)
