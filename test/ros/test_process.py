import ctypes
import signal

import psutil


def test_a_signal_ends_a_node_whichever_thread_gets_it(probe, start_node, tmp_path):
    node = start_node("recorder", bag=tmp_path / "bag")
    probe.health("recorder", lambda health: health.values["messages"] != "0")
    others = [thread.id for thread in psutil.Process(node.pid).threads() if thread.id != node.pid]
    assert ctypes.CDLL(None).tgkill(node.pid, others[-1], signal.SIGTERM) == 0
    assert node.wait(20) == 0
