"""A real server, with more requests than its queues hold."""

import json
import selectors
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx

from benchmarks.serving import serving
from bot.channels.dispatch import MOST_IN_ALL, MOST_PER_LEARNER

EXTRA = 10


def test_what_the_queues_cannot_hold_is_refused_at_once_and_the_rest_is_served(home):
    with serving(home, rate_limit=0) as served, ExitStack() as stack:
        http = stack.enter_context(httpx.Client(base_url=served.url, trust_env=False))
        eager, *others = (http.post("/api/learners").json()["token"] for _ in range(8))
        waiting = stack.enter_context(selectors.DefaultSelector())

        def send(tokens):
            for token in tokens:
                link = stack.enter_context(closing(HTTPConnection(served.url[7:], timeout=60)))
                headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
                link.request("POST", "/api/messages", json.dumps({"text": "/help"}), headers)
                waiting.register(link.sock, selectors.EVENT_READ, link)

        def answers(count):
            """The statuses of the next to arrive, and whether each says when to try again."""
            found = Counter()
            for _ in range(count):
                ready, _ = waiting.select(60)[0]
                answer = waiting.unregister(ready.fileobj).data.getresponse()
                found[answer.status, "Retry-After" in answer.headers] += 1
            return found

        with closing(sqlite3.connect(home / "learners.db")) as rival:
            rival.execute("BEGIN IMMEDIATE")  # no turn can end meanwhile
            send([eager] * (MOST_PER_LEARNER + EXTRA))
            assert answers(EXTRA) == {(429, True): EXTRA}
            send(others[n % 7] for n in range(MOST_IN_ALL - MOST_PER_LEARNER + EXTRA))
            assert answers(EXTRA) == {(503, True): EXTRA}
        assert answers(MOST_IN_ALL) == {(200, False): MOST_IN_ALL}
