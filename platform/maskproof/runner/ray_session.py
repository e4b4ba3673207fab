"""A connection to Ray, opened on first use. Beside the service, only this module imports Ray."""

import logging
import os
import sys
from contextlib import ExitStack
from typing import Any

from maskproof.core.errors import SettingError
from maskproof.runner.embedded import environment, ray_home

log = logging.getLogger("maskproof")

# Only the keys of saved files pass through the object store, so it can be small.
_OBJECT_STORE_BYTES = 2**27


class RaySession:
    """Uses a Ray already started, or the cluster at `address` or `RAY_ADDRESS`, or else its own.

    `lanes` is how many conditions of a sweep share it.
    """

    def __init__(self, address: str | None) -> None:
        address = address or os.environ.get("RAY_ADDRESS")
        self.address = None if address == "local" else address
        self.lanes = 1
        self._ray: Any = None
        self._opened = ExitStack()

    def ray(self) -> Any:
        """The `ray` module, connected."""
        if self._ray is None:
            self._connect()
            self._ray = _with_quiet_datasets()
        return self._ray

    def close(self) -> None:
        self._opened.close()
        self._ray = None

    def _connect(self) -> None:
        if "ray" in sys.modules and sys.modules["ray"].is_initialized():
            return
        if self.address:
            self._init(address=self.address)
            return
        log.info("Starting Ray")
        with environment(self._opened.enter_context(ray_home())):
            import ray

            # The loopback switch is read on import, which the caller may have done already.
            ray._private.ray_constants.ENABLE_RAY_CLUSTER = False
            self._init(
                address="local", include_dashboard=False, object_store_memory=_OBJECT_STORE_BYTES
            )

    def _init(self, **options: Any) -> None:
        import ray

        try:
            ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
        except ConnectionError:
            raise SettingError(
                "No Ray cluster answers at that address. Check runtime.address and RAY_ADDRESS."
            ) from None
        self._opened.callback(ray.shutdown)


def _with_quiet_datasets() -> Any:
    import ray.data

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = False
    # One shard may take a large model a long time.
    context.execution_no_progress_timeout_s = -1
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    return ray
