"""The entry point of every Ray job: `python jobs/run.py VERB key=value ...`."""

import os
import sys
from pathlib import Path

from maskproof.cli import main

# A job runs in a copy of the checkout that Ray deletes, so results must not default to it.
os.environ.setdefault("MASKPROOF_RUNS", str(Path.home() / "maskproof-runs"))
sys.exit(main())
