"""The application builder that Ray Serve config files name: `maskproof.serve_app:build`."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from maskproof.config.tool import tool


def build(args: Mapping[str, Any]) -> Any:
    """`args["settings"]` is a list of the words that `maskproof serve` takes."""
    return tool("serve", list(args.get("settings", ()))).application(
        Path(tempfile.mkdtemp(prefix="maskproof-"))
    )
