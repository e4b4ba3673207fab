"""The entry point of every Ray job: `python jobs/run.py VERB key=value ...`."""

import sys

from maskproof.cli import main

sys.exit(main())
