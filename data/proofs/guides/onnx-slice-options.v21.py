import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[N, 2] x) => (float[M, 2] y)
<int64[1] start = {0}, int64[1] end = {8}, int64[1] axes = {0}>
{
    step = Shape <end = 1> (x)
    y = Slice(x, start, end, axes, step)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[2, 2] x) => (float[1, 2] y)
<int64[1] start = {0}, int64[1] end = {8}, int64[1] axes = {0}, int64[1] step = {2}>
{
    y = Slice(x, start, end, axes, step)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
