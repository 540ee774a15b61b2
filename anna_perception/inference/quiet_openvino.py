"""OpenVINO, imported without the notice about telemetry that it prints on standard output."""

import contextlib
import io

with contextlib.redirect_stdout(io.StringIO()):
    import openvino as ov
    from openvino import passes

__all__ = ["ov", "passes"]
