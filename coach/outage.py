import logging
import time
from collections.abc import Callable

RETRY_AFTER_SECONDS = 60.0

log = logging.getLogger(__name__)


class Outage:
    """Leaves a failed service alone for a while, so that no later turn waits on it."""

    def __init__(self, service: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._service = service
        self._clock = clock
        self._failed_at: float | None = None

    @property
    def ongoing(self) -> bool:
        return self._failed_at is not None and self._clock() - self._failed_at < RETRY_AFTER_SECONDS

    def begin(self, error: BaseException) -> bool:
        """True the first time, which is the only time that the person is told."""
        first, self._failed_at = self._failed_at is None, self._clock()
        if first:
            # A service's error text can quote the request, so only its kind is logged.
            cause = f"{type(error).__name__} {getattr(error, 'status_code', None) or ''}".strip()
            log.warning("The %s failed (%s); using this device instead.", self._service, cause)
        return first
