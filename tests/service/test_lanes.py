import asyncio
import os
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from maskproof.service.lanes import LONG_BODY, Lanes
from maskproof.service.requests import Answer, Linking


@dataclass
class Echo:
    """Gives a text's first word. On "stall" it notes its process and waits; on "die" it ends it."""

    def warm(self):
        pass

    def answer(self, batch):
        word = batch[0].text.split()[0]
        if word == "stall":
            Path(f"{os.getpid()}.pid").touch()
            time.sleep(600)
        if word == "die":
            os._exit(1)
        return [Answer(word)]


def long(word):
    return Linking(text=word + " " * LONG_BODY)


@pytest.mark.slow
def test_a_long_request_holds_up_no_short_one_and_ends_when_its_client_leaves():
    async def clients():
        lanes = Lanes(Echo())
        stalled = asyncio.create_task(lanes.answer(long("stall")))
        while not (noted := list(Path().glob("*.pid"))):
            assert not stalled.done()
            await asyncio.sleep(0.05)
        assert (await lanes.answer(Linking(text="short"))).value == "short"

        stalled.cancel()
        assert "process" in str((await lanes.answer(long("die"))).error)
        assert (await lanes.answer(long("next"))).value == "next"
        with pytest.raises(ProcessLookupError):
            os.kill(int(noted[0].stem), 0)

    asyncio.run(clients())
