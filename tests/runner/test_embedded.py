from pathlib import Path

from maskproof.runner.embedded import ray_home


def test_rays_home_shows_the_users_files_and_keeps_rays_own_apart(tmp_path, monkeypatch):
    for name in (".aws/config", ".ray/auth_token", "ray_bootstrap_config.yaml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("the user's")
    monkeypatch.setenv("HOME", str(tmp_path))
    with ray_home() as variables:
        home = Path(variables["HOME"])
        assert (home / ".aws/config").read_text() == "the user's"
        assert (home / "ray_bootstrap_config.yaml").read_text() == "{}"
        assert not (home / ".ray").exists()
    assert (home.exists(), Path(".aws/config").exists()) == (False, True)
