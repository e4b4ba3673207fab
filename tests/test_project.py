import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT, metrics, slow


def test_platform_does_not_shadow_the_standard_library():
    assert not (ROOT / "platform/__init__.py").exists()


def test_help_imports_nothing_heavy():
    code = "import sys, maskproof.cli; print({'numpy', 'hydra', 'ray', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("source", ["wheel", "git"])
@slow
def test_an_install_audits_from_outside_the_checkout(source, tmp_path):
    copy = tmp_path / "copy"
    for name in ("platform", "conf"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "-wn", "-o", tmp_path, copy], check=True)
        target = next(tmp_path.glob("*.whl"))
    else:
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "all"]):
            subprocess.run(["git", *who, *step], cwd=copy, check=True)
        target = f"git+{copy.as_uri()}"
    install = [
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--target",
        "site",
    ]
    subprocess.run([sys.executable, "-m", "pip", *install, target], check=True)
    shutil.rmtree(copy)
    code = (
        "import maskproof; assert '/site/' in maskproof.__file__;"
        "from maskproof.config.compose import CONF; assert '/site/' in str(CONF);"
        "off = {'enabled': False};"
        "maskproof.audit(out='built-in', limit=2, attacker='random', reader=None, runtime='inline', tracking=off)"
    )
    subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        check=True,
    )
    assert metrics(tmp_path / "built-in")["run/scored"] == 2
