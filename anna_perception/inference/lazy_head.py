"""Runs an anchor head's last layer only for the few cells that hold an object.

With 80 classes, that layer and reading its output are a tenth of a frame's time.
"""

from dataclasses import dataclass

import numpy as np

from anna_perception.detections import Floats, Ints
from anna_perception.inference.quiet_openvino import ov

OBJECTNESS = 4  # Its place among an anchor's values.
CHANNELS_LAST = [0, 2, 3, 1]


@dataclass(frozen=True, eq=False)
class LastLayer:
    weights: Floats  # Anchors x values x features.
    bias: Floats  # Anchors x values.


@dataclass(frozen=True, eq=False)
class LazyMap:
    """Stands for one stride's raw map."""

    features: Floats  # Rows x columns x features.
    objectness: Floats  # Rows x columns x anchors.
    layer: LastLayer

    def at(self, row: Ints, column: Ints, anchor: Ints) -> Floats:
        values: Floats = self.layer.bias[anchor]
        for index in set(anchor.tolist()):
            own = anchor == index
            # Not `@`: BLAS leaves a thread spinning, which takes a core from the next frame.
            features = self.features[row[own], column[own]]
            values[own] += np.einsum("cf,vf->cv", features, self.layer.weights[index])
        return values


def cut_head(graph: ov.Model, anchors: int) -> tuple[ov.Model, list[LastLayer]]:
    """Return a graph that gives features and objectness in turn, and the layers cut from it.

    `graph` is one that ANNA exported, in float, with a static input shape and folded constants.
    """
    ops, outputs, layers = ov.opset13, [], []
    for result in graph.get_results():
        add = result.input_value(0).node.input_value(0).node
        convolution, shift = (port.node for port in add.input_values())
        features, kernel = convolution.input_values()
        weights, bias = kernel.node.get_data(), shift.get_data().reshape(anchors, -1)
        own_rows = weights[OBJECTNESS :: bias.shape[1]].copy()
        objectness = ops.add(
            ops.convolution(features, own_rows, [1, 1], [0, 0], [0, 0], [1, 1]),
            bias[:, OBJECTNESS].reshape(1, -1, 1, 1).copy(),
        )
        outputs += [ops.transpose(part, CHANNELS_LAST) for part in (features, objectness)]
        layers.append(LastLayer(weights.reshape(*bias.shape, -1).copy(), bias.copy()))
    return ov.Model(outputs, graph.get_parameters()), layers
