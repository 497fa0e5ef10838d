import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, T] x) => (float[R, C] y)
<int64[2] zeros = {0, 0}>
{
    size = Shape(x)
    pads = Concat <axis = 0> (zeros, size)
    y = Pad(x, pads)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[2, 8] y)
<int64[4] pads = {0, 0, 1, 4}>
{
    y = Pad(x, pads)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
