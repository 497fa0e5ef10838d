import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[8] x, int64[1] start, int64[1] end) => (float[M] y)
<int64[1] axes = {0}, int64[1] step = {2}>
{
    y = Slice(x, start, end, axes, step)
}
"""
# The computed bounds first, and then the constant step.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[8] x, int64[1] start, int64[1] end) => (float[M] y)
<int64[1] axes = {0}, int64[1] step = {2}, int64[1] first = {0}, int64[1] last = {8}>
{
    part = Slice(x, start, end, axes)
    y = Slice(part, first, last, axes, step)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
