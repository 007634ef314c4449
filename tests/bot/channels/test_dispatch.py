import asyncio
import threading
from unittest.mock import Mock

import pytest

from bot.channels.dispatch import PATIENCE, Dispatcher, Overloaded
from bot.identity import Channel, learner_of
from bot.store.limits import TooFast
from byway import Byway


def run(scenario, **limits):
    async def main():
        dispatcher, gate = Dispatcher(None, **limits), threading.Event()
        try:
            await asyncio.wait_for(scenario(dispatcher, gate), 30)
        finally:
            gate.set()
            await dispatcher.close()

    asyncio.run(main())


def test_a_backlog_keeps_its_order_and_delays_nobody_else():
    async def scenario(dispatcher, gate):
        done = []
        jobs = [dispatcher.run("slow", gate.wait)]
        jobs += [dispatcher.run("slow", lambda n=n: done.append(n)) for n in range(20)]
        assert await dispatcher.run("other", lambda: "answered") == "answered"
        assert done == []
        gate.set()
        await asyncio.gather(*jobs)
        assert done == list(range(20))

    run(scenario, threads=2, patience=PATIENCE)


def test_full_queues_refuse_and_then_recover():
    async def scenario(dispatcher, gate):
        jobs = [dispatcher.run("a", gate.wait), dispatcher.run("a", gate.wait)]
        with pytest.raises(TooFast):
            dispatcher.run("a", gate.wait)
        jobs.append(dispatcher.run("b", gate.wait))
        with pytest.raises(Overloaded):
            dispatcher.run("c", gate.wait)
        gate.set()
        await asyncio.gather(*jobs)
        assert await dispatcher.run("c", lambda: 1) == 1

    run(scenario, most_per_learner=2, most_in_all=3)


def test_a_failed_or_abandoned_job_does_not_jam_the_queue():
    async def scenario(dispatcher, gate):
        done = []
        dispatcher.run("a", gate.wait)
        failing = dispatcher.run("a", lambda: 1 / 0)
        dispatcher.run("a", lambda: done.append("abandoned")).cancel()
        last = dispatcher.run("a", lambda: done.append("last"))
        gate.set()
        with pytest.raises(ZeroDivisionError):
            await failing
        await last
        assert (done, dispatcher.waiting) == (["last"], 0)

    run(scenario)


@pytest.fixture(params=["rasa", "direct"])
def app(home, request):
    with Byway(home, engine=request.param) as app:
        yield app


def test_messages_that_wait_together_get_the_replies_that_they_would_alone(app):
    texts = ["free beginner sql", "I'm deaf, python please", "/help", "", "jobs in IT", "x" * 400]
    alone = [app.chat(f"alone {n}", text).text for n, text in enumerate(texts)]
    read, batches = app.bot.read_ahead, []
    app.bot.read_ahead = lambda waiting: (batches.append(waiting), read(waiting))

    async def scenario(dispatcher, gate):
        dispatcher.bot = app.bot
        held = dispatcher.run("busy", gate.wait)
        names = (learner_of(Channel.LOCAL, f"together {n}") for n in range(len(texts)))
        sent = asyncio.gather(*map(dispatcher.send, names, texts))
        await asyncio.sleep(0)
        gate.set()
        await held
        assert [reply.text for reply in await sent] == alone

    run(scenario, threads=1)
    assert batches == [[text for text in texts if text]]


def test_a_flood_of_refused_messages_is_not_read_ahead():
    class Refusing:
        read_ahead = Mock()
        send = Mock(side_effect=TooFast(1))

    async def scenario(dispatcher, gate):
        dispatcher.bot = Refusing
        held = dispatcher.run("busy", gate.wait)
        flood = (dispatcher.send(str(n), "sql") for n in range(100))
        sent = asyncio.gather(*flood, return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        await held
        assert all(isinstance(each, TooFast) for each in await sent)

    run(scenario, threads=1)
    assert Refusing.read_ahead.call_count == 1
