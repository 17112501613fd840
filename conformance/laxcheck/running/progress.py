"""A progress bar on a terminal, and plain lines elsewhere."""

import time
from typing import Final

from rich import progress
from rich.console import Console

_SECONDS_BETWEEN_LINES: Final = 10.0


class Progress:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=console,
            transient=True,
            refresh_per_second=4,
        )
        self._task = self._bar.add_task("starting", total=None)
        self._last_line = time.monotonic()
        self._said = ""
        self._began = time.monotonic()

    def __enter__(self) -> "Progress":
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def say(self, text: str) -> None:
        """A new phase."""
        if self._console.is_terminal:
            self._bar.update(self._task, description=text)
        elif text != self._said:
            self._console.print(text, markup=False, highlight=False, soft_wrap=True)
        self._said, self._last_line = text, time.monotonic()

    def count(self, done: int, total: int, failing: int) -> None:
        """`total` grows as the parts of the plan are drawn."""
        state = f"{done / (time.monotonic() - self._began):,.0f} cases/s, {failing:,} new failures"
        if self._console.is_terminal:
            self._bar.update(self._task, completed=done, total=total, description=state)
        elif time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES or done == total:
            self.say(f"{done:,} of {total:,} cases, {state}")
