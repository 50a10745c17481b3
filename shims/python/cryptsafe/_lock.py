"""A lock that is safe across fork."""

import os
import threading


class ProcessLock:
    """A child starts with the lock free: the thread that held it at the fork does not exist there."""

    def __init__(self) -> None:
        self._renew()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._renew)

    def _renew(self) -> None:
        self.lock = threading.RLock()
