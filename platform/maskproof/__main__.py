import sys

from maskproof.cli import main

sys.exit(main())
