"""Runs a model on the CPU."""

from collections.abc import Callable
from pathlib import Path

from anna_perception.detections import Floats
from anna_perception.frame import Image
from anna_perception.inference.model_file import read_graph
from anna_perception.inference.quiet_openvino import ov


class OpenVinoRuntime:
    def __init__(self, path: Path, threads: int | None) -> None:
        self._graph, self.info = read_graph(path)
        self._core = ov.Core()
        # Pinning would put every node's threads on the same cores.
        self._options = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": "NO"}
        if threads:
            self._options["INFERENCE_NUM_THREADS"] = str(threads)
        if self.info.layout not in ("anchors", "distances"):
            # These graphs work out pixel coordinates, which bfloat16 would round by up to 2 px.
            self._options["INFERENCE_PRECISION_HINT"] = "f32"

    def bind(self, canvas: Image) -> Callable[[], list[Floats]]:
        graph = self._graph.clone()
        graph.reshape([1, 3, *canvas.shape[:2]])
        steps = ov.preprocess.PrePostProcessor(graph)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).reverse_channels().scale(255.0)
        for index in range(len(graph.outputs)):
            steps.output(index).tensor().set_element_type(ov.Type.f32)
        compiled = self._core.compile_model(steps.build(), "CPU", self._options)
        request = compiled.create_infer_request()
        request.set_input_tensor(ov.Tensor(canvas[None], shared_memory=True))

        def run() -> list[Floats]:
            request.infer(share_outputs=True)
            return [tensor.data[0] for tensor in request.output_tensors]

        return run
