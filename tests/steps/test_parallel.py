import multiprocessing
import os

import pytest

from destiny_steps import parallel


@pytest.fixture(params=sorted({False, parallel.FORKS}), ids=lambda forks: f"forks={forks}")
def spread(request, monkeypatch):
    monkeypatch.setattr(parallel, "FORKS", request.param)
    yield parallel.spread
    assert not multiprocessing.active_children()


def test_workers_do_the_work_and_it_keeps_its_order(spread):
    assert list(spread(str, range(101), 3, 7)) == list(map(str, range(101)))
    workers = set(spread(eval, ["__import__('os').getpid()"] * 4, 2, 1))
    assert len(workers - {os.getpid()}) == 2


def test_the_share_of_a_worker_that_dies_is_not_lost(spread):
    fatal = f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(9)"
    assert list(spread(eval, ["1", fatal, "3", "4"], 2, 1)) == [1, True, 3, 4]


def test_an_error_is_raised_in_the_caller_alone(spread, capfd):
    with pytest.raises(ValueError, match="three"):
        list(spread(int, ["1", "2", "three", "4"], 2, 1))
    assert capfd.readouterr().err == ""
