import asyncio
import os
from pathlib import Path

import pytest

from maskproof.service.lanes import LONG_BODY, Lanes
from maskproof.service.requests import Linking
from service.scripted import Echo
from support import slow


def long(word):
    return Linking(text=word + " " * LONG_BODY)


@slow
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


@slow
def test_the_process_for_long_requests_outlives_each_of_them():
    lanes = Lanes(Echo())
    first, second = (asyncio.run(lanes.answer(long("pid"))).result() for _ in range(2))
    assert first == second != os.getpid()
