"""Runs the nodes as processes for `anna run`, without the launch package."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from posixpath import basename

from anna_perception.registry import NODES
from anna_perception.ros.base.dead_ports import PortWatch
from anna_perception.ros.launcher.configuration import LaunchConfiguration
from anna_perception.ros.launcher.console import Console
from anna_perception.ros.launcher.node_process import NodeProcess, Respawn, describe_exit

TICK_S = 0.1
STOP_STEP_S = 0.5  # How long the next node waits for this one's last messages, after Ctrl-C.
PATIENT_STEP_S = 5.0  # The same when the source has ended, and nobody is waiting.
KILL_AFTER_S = 2.5
RECORDER_KILL_AFTER_S = 15.0  # A slow disk is no reason to lose what is still queued.
PR_SET_PDEATHSIG = 1


class Supervisor:
    def __init__(self, run: LaunchConfiguration, console: Console) -> None:
        self._run, self._console = run, console
        self._processes: dict[str, subprocess.Popen[bytes]] = {}
        self._due_s = dict.fromkeys(run.nodes, 0.0)  # When each node that is down is to start.
        self._ended: set[str] = set()  # Sources.
        self._interrupted = False

    def run(self, duration_s: float | None = None) -> int:
        """Return the exit status once the source ends, the time is up or a signal arrives."""
        with self._catching_signals():
            try:
                status = self._watch(duration_s)
            finally:
                self._stop()
        # A bag that was not closed is a failure. SIGTERM ends only a process that had not begun.
        recorder = self._processes.get("recorder")
        return status or int(bool(recorder and recorder.returncode not in (0, -signal.SIGTERM)))

    def _watch(self, duration_s: float | None) -> int:
        started_s, ports = None, PortWatch()
        while not self._interrupted:
            ports.check()  # A node that is stuck on a port cannot repair it.
            for node in self._run.nodes.values():
                if node.label not in self._ended and (status := self._supervise(node)):
                    return status
            if self._ended and self._ended == self._run.sources:
                break
            healths = {name: node.health() for name, node in self._run.nodes.items()}
            if ready := all(healths.values()):
                started_s = started_s or time.monotonic()
                if duration_s and time.monotonic() > started_s + duration_s:
                    break
            self._console.show(healths)
            self._console.relay(2 * TICK_S if ready else TICK_S)
        return 0

    def _supervise(self, node: NodeProcess) -> int:
        """Start the node when it is due. Return a status above 0 if its exit ends the run."""
        if node.label in self._due_s:
            if time.monotonic() >= self._due_s[node.label]:
                self._processes[node.label] = self._start(node)
                del self._due_s[node.label]
        elif (returned := self._processes[node.label].poll()) is not None:
            result = node.exited(returned)
            if not isinstance(result, Respawn):
                if result == 1:
                    how = describe_exit(returned)
                    self._console.say(f"anna: the {node.label} died while starting ({how})")
                self._ended.add(node.label)
                return result
            self._console.say(result.message)
            self._due_s[node.label] = time.monotonic() + result.delay_s
        return 0

    def _start(self, node: NodeProcess) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "anna_perception.ros", node.name, "--ros-args"]
        command += ["--params-file", str(node.parameter_file)]
        for name, target in [("__ns", f"/{node.namespace}"), *node.remappings]:
            command += ["-r", f"{name}:={target}"]
        log_format = {"RCUTILS_CONSOLE_OUTPUT_FORMAT": "{name}: {message}"}
        prctl = ctypes.CDLL(None).prctl
        return subprocess.Popen(
            command,
            env={**log_format, **os.environ, **self._run.scope.environment},
            stdin=subprocess.DEVNULL,
            stdout=self._console.stdout,
            stderr=self._console.stderr,
            start_new_session=True,  # Ctrl-C comes here alone, so that they stop in order.
            preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, signal.SIGTERM),  # And leave no orphans.
        )

    def _stop(self) -> None:
        """Upstream first, so that the recorder has every frame's results."""
        began_s = time.monotonic()
        step_s = STOP_STEP_S if self._interrupted else PATIENT_STEP_S
        for name, spec in NODES.items():
            stage = [self._processes[each] for each in self._processes if basename(each) == name]
            for process in stage:
                process.terminate()
            deadline_s = time.monotonic() + step_s
            for process in (
                stage if spec.is_source or spec.needs else ()
            ):  # Else none is downstream.
                with suppress(subprocess.TimeoutExpired):
                    process.wait(max(0, deadline_s - time.monotonic()))
        for name, process in self._processes.items():
            limit_s = RECORDER_KILL_AFTER_S if name == "recorder" else KILL_AFTER_S
            try:
                process.wait(max(TICK_S, began_s + limit_s - time.monotonic()))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
                self._console.say(f"The {name} did not stop, and was killed")

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        def interrupt(*_: object) -> None:
            self._interrupted = True

        numbers = [signal.SIGINT, signal.SIGTERM]
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
            numbers.append(signal.SIGHUP)
        before = {number: signal.signal(number, interrupt) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
