import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 20]>
model (float[1, T, 1] x) => (float[1, F, 2] y)
<int64 axis = {1}>
{
    size = Shape(x)
    length = Gather(size, axis)
    y = DFT <onesided = 1> (x, length)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 20]>
model (float[1, 8, 1] x) => (float[1, 5, 2] y)
<int64 length = {8}>
{
    y = DFT <onesided = 1> (x, length)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
