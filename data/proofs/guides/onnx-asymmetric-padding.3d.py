import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4, 4] x) => (float[1, 1, 4, 4, 5] y)
<float[1, 1, 1, 1, 1] w = {2}>
{
    y = Conv <kernel_shape = [1, 1, 1], pads = [0, 0, 0, 0, 0, 1]> (x, w)
}
"""
# Padding is a step of its own.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4, 4] x) => (float[1, 1, 4, 4, 5] y)
<float[1, 1, 1, 1, 1] w = {2}, int64[10] pads = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1}>
{
    padded = Pad(x, pads)
    y = Conv <kernel_shape = [1, 1, 1]> (padded, w)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
