import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}>
{
    y = Conv <kernel_shape = [2, 2], pads = [0, 0, 1, 1]> (x, w)
}
"""
# Padding is a step of its own.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}, int64[8] pads = {0, 0, 0, 0, 0, 0, 1, 1}>
{
    padded = Pad(x, pads)
    y = Conv <kernel_shape = [2, 2]> (padded, w)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
