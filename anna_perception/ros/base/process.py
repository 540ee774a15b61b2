"""The life of a node's process: start, spin, and end with the right status and no traceback."""

from __future__ import annotations

import gc
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, TimeoutError
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from anna_perception.errors import InputError
from anna_perception.registry import NODES
from anna_perception.ros.base.data_port import DataPort
from anna_perception.ros.base.dead_ports import PortWatch
from anna_perception.ros.base.memory import keep_freed_memory
from anna_perception.ros.launcher.discovery import node_environment

if TYPE_CHECKING:
    from anna_perception.ros.base.node import AnnaNode

BUILD_GRACE_S = 1.0
SIGNAL_CHECK_S = 0.2
HANG_S = 20  # Longer than a back end holds the GIL to open a model.
DRAIN_S = 0.3  # For messages that have already arrived.
QUIET_S = 0.02  # With no callback for this long, they have all been taken.
JOIN_S = 1.0  # For workers to notice the end.
DELIVER_S = 0.3  # For subscribers to acknowledge the last messages.


def run_node(name: str, argv: list[str]) -> None:
    """Run the node `name` until it finishes or a signal arrives. Raises what made it fail."""
    built: Future[AnnaNode[Any]] = Future()

    def stop() -> None:
        """A node that is nearly built closes properly; one that is converting a model cannot."""
        try:
            built.result(BUILD_GRACE_S).finish()
        except TimeoutError:
            os._exit(0)

    _on_signals(lambda: os._exit(0))
    keep_freed_memory()
    os.environ.update(node_environment(os.environ, is_source=NODES[name].is_source))
    data_port = DataPort()
    node_class = _import_node(name)
    _on_signals(lambda: threading.Thread(target=stop, daemon=True).start())
    with ExitStack() as stack:
        with data_port.applied():
            _start_ros(argv, stack)
            ports = PortWatch()
            node = node_class()
        stack.callback(node.destroy_node)
        built.set_result(node)
        gc.freeze()  # A full collection of what the imports made would hold up a frame.
        _spin(node, ports)
    if node.failure:
        raise node.failure


def _on_signals(action: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: action())


def _import_node(name: str) -> type[Any]:
    try:
        module = import_module(f"anna_perception.ros.nodes.{name}")
    except ImportError as error:
        from anna_perception.ros.setup.interfaces import FIXES, fix_for, require_ros

        require_ros()
        package = (error.name or "").split(".")[0]
        if package not in FIXES:
            raise
        raise InputError(f"{package} is not built or is out of date: {fix_for(package)}") from error
    node_class: type[Any] = getattr(module, f"{name.title()}Node")
    return node_class


def _start_ros(argv: list[str], stack: ExitStack) -> None:
    import rclpy
    from rclpy.signals import SignalHandlerOptions

    if not _can_write_log():  # As under systemd. The console and /rosout still get every line.
        argv = [*argv, "--ros-args", "--disable-external-lib-logs"]
    # rclpy's own handlers would shut ROS down before the node has published its last messages.
    try:
        rclpy.init(args=argv, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # Such as a malformed parameter or ROS_DOMAIN_ID.
        raise InputError(f"ROS cannot start: {error}") from error
    stack.callback(rclpy.try_shutdown)


def _can_write_log() -> bool:
    """Whether ROS can write its log file. If it cannot, it refuses to start."""
    ros_home = os.environ.get("ROS_HOME") or "~/.ros"
    folder = os.environ.get("ROS_LOG_DIR") or f"{ros_home}/log"
    if folder.startswith("~") and not os.environ.get("HOME"):
        return False
    with suppress(OSError):
        os.makedirs(os.path.expanduser(folder), exist_ok=True)
    return os.access(os.path.expanduser(folder), os.W_OK | os.X_OK)


def _spin(node: AnnaNode[Any], ports: PortWatch) -> None:
    """Run callbacks in a thread, because Python handles no signal while ROS waits."""
    from anna_perception.ros.base.executor import CachingExecutor

    executor = CachingExecutor(node)
    closing = threading.Event()
    spinner = threading.Thread(target=_run_callbacks, args=(node, executor, closing), daemon=True)
    node.report()
    # A call that is stuck in DDS holds the GIL, so only the kernel can end it, for a respawn.
    signal.alarm(HANG_S)
    spinner.start()
    # A signal that lands on another thread does not wake this one, which alone can handle it.
    while not node.finished.wait(SIGNAL_CHECK_S):
        signal.alarm(HANG_S)
        ports.check()
    signal.alarm(0)
    executor.wake()
    spinner.join(node.LAST_CALLBACK_S)
    closing.set()
    node.close()
    deadline = time.monotonic() + JOIN_S
    for worker in node.workers:
        worker.join(max(0, deadline - time.monotonic()))
    node.report()
    _deliver(node)


def _run_callbacks(node: AnnaNode[Any], executor: Any, closing: threading.Event) -> None:
    try:
        while not node.finished.is_set():
            executor.run_ready()
        deadline = time.monotonic() + DRAIN_S
        while not closing.is_set() and time.monotonic() < deadline and executor.run_ready(QUIET_S):
            pass
    except Exception as error:
        if not closing.is_set():  # A callback that outlasts the wait finds its node destroyed.
            node.finish(error)


def _deliver(node: AnnaNode[Any]) -> None:
    from rclpy.duration import Duration

    deadline = time.monotonic() + DELIVER_S
    for publisher in node.publishers:
        if (left_s := deadline - time.monotonic()) > 0:
            publisher.wait_for_all_acked(Duration(seconds=left_s))
