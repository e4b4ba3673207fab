# Ships this checkout's code and conf/ to a cluster whose nodes have the dependencies installed.
working_dir: .
excludes: [tests, docs, runs, .venv, .git]
env_vars:
  PYTHONPATH: platform
