"""Lets a network's first convolution read the image's own bytes.

In bfloat16, that layer and converting the pixels for it take a sixth of a pass. In integers the
pixels are exact, and the weights still have 8 bits.
"""

from functools import cache

import numpy as np

from anna_perception.inference.quiet_openvino import ov

CHANNELS_FIRST = [0, 3, 1, 2]
BYTE_RANGE = np.array([0, 255, 0, 255], np.float32)
TYPICAL_LEVEL = 114


@cache
def uses_bfloat16() -> bool:
    """Such a CPU also sums products of bytes without overflow, as one with only AVX2 cannot."""
    return bool(ov.Core().get_property("CPU", "INFERENCE_PRECISION_HINT") == ov.Type.bf16)


def with_byte_stem(graph: ov.Model) -> ov.Model:
    """Return a graph of BGR bytes, channels last, or `graph` itself if it starts in another way.

    `graph` takes RGB from 0 to 1 in a static shape, and its constants are folded.
    """
    ops, readers = ov.opset13, list(graph.input().get_target_inputs())
    if len(readers) > 1 or (stem := readers[0].get_node()).get_type_name() != "Convolution":
        return graph
    weights = stem.input_value(1).node.get_data()[:, ::-1] / np.float32(255)
    steps = np.abs(weights).max((1, 2, 3), keepdims=True).clip(min=1e-20) / 127
    levels = np.round(weights / steps)
    # Rounding must not change a filter's answer to a plain area.
    drift = TYPICAL_LEVEL * (weights - levels * steps).sum((1, 2, 3))
    (add,) = (reader.get_node() for reader in stem.output(0).get_target_inputs())
    bias = add.input_value(1).node.get_data() + drift.reshape(1, -1, 1, 1)

    _, _, height, width = graph.input().shape
    pixels = ops.parameter([1, height, width, 3], ov.Type.u8)
    planes = ops.transpose(ops.convert(pixels, "f32"), CHANNELS_FIRST)
    kernel = ops.multiply(ops.convert(levels.astype(np.int8), "f32"), steps)
    stem.set_arguments([ops.fake_quantize(planes, *BYTE_RANGE, 256), kernel])
    add.set_argument(1, ops.constant(bias).output(0))
    return ov.Model(graph.get_results(), [pixels])
