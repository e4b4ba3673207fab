"""A back end that another process can import."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from maskproof.service.requests import Answer


@dataclass
class Echo:
    """Gives a text's first word, or its process on "pid". It waits on "stall", and ends on "die"."""

    def warm(self):
        pass

    def answer(self, batch):
        word = batch[0].text.split()[0]
        if word == "stall":
            Path(f"{os.getpid()}.pid").touch()
            time.sleep(600)
        if word == "die":
            os._exit(1)
        return [Answer(os.getpid() if word == "pid" else word)]
