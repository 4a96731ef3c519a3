"""Calls that can be given up on. botocore's time-outs bound each wait for a byte, not a call."""

from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

_Job = tuple[Callable[[], Any], SimpleQueue[Any]]


class Workers:
    """There is no limit, so a call that never ends holds up neither the next one nor exit."""

    def __init__(self) -> None:
        self._idle: list[SimpleQueue[_Job]] = []

    def run(self, call: Callable[[], Any], seconds: float) -> Any:
        """Raises what the call raises, or TimeoutError."""
        try:
            jobs = self._idle.pop()
        except IndexError:
            jobs = SimpleQueue()
            Thread(target=self._work, args=(jobs,), daemon=True).start()
        answers = SimpleQueue[Any]()
        jobs.put((call, answers))
        try:
            answer = answers.get(timeout=max(0, seconds))
        except Empty:
            raise TimeoutError from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _work(self, jobs: SimpleQueue[_Job]) -> None:
        while True:
            call, answers = jobs.get()
            try:
                answer = call()
            except Exception as error:
                answer = error
            self._idle.append(jobs)
            answers.put(answer)
