"""A worker process that is killed or stopped costs one try, and no other work."""

import asyncio
import os
import signal

import pytest

from bot import workers
from bot.workers import WorkLost, run_drawing


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    processes = workers._Processes(1, idle_seconds=60, work_seconds=60)
    monkeypatch.setattr(workers, "_drawing", processes)
    yield processes
    processes._end_all()


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
async def test_an_idle_process_that_is_lost_is_replaced(monkeypatch, blow):
    first = await run_drawing(os.getpid)
    assert await run_drawing(os.getpid) == first
    monkeypatch.setattr(workers, "_ANSWER_SECONDS", 0.2)
    os.kill(first, blow)
    assert await run_drawing(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


async def test_work_that_loses_its_process_is_tried_once_more(tmp_path):
    mark = tmp_path / "tried"
    dies_once = (
        f"import os\nif not os.path.exists({str(mark)!r}):\n"
        f"    open({str(mark)!r}, 'w').close()\n    os._exit(1)"
    )
    lost, other = await asyncio.gather(run_drawing(exec, dies_once), run_drawing(abs, -2))
    assert (lost, other, mark.exists()) == (None, 2, True)


async def test_work_that_never_ends_is_given_up(one_process):
    one_process._work_seconds = 0.5
    with pytest.raises(WorkLost):
        await run_drawing(signal.raise_signal, signal.SIGSTOP)
    one_process._work_seconds = 60
    assert await run_drawing(abs, -2) == 2


async def test_an_error_comes_back_with_its_traceback_and_keeps_the_process():
    process = await run_drawing(os.getpid)
    with pytest.raises(ValueError, match="Traceback"):
        await run_drawing(int, "north")
    assert await run_drawing(os.getpid) == process


async def test_what_work_prints_is_not_taken_for_its_answer():
    assert await run_drawing(os.write, 1, b"noise\n") == 6


async def test_an_idle_process_ends_when_its_time_is_up(one_process):
    process = await run_drawing(os.getpid)
    (timer,) = one_process._idle.values()
    timer.cancel()
    timer.function()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
