"""How a check can end."""

from collections.abc import Sequence
from typing import Literal

Outcome = Literal["pass", "wrong", "error", "crash", "timeout", "unsupported"]
Route = Literal["native", "derived", "emulated"]


class BackendFailure(Exception):
    """A request that brought no outputs."""

    def __init__(self, outcome: Outcome, message: str, details: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.outcome, self.message, self.details = outcome, message, list(details)
