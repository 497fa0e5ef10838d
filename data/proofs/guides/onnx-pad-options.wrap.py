import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 19]>
model (float[1, 4] x) => (float[1, 5] y)
<int64[4] pads = {0, 0, 0, 1}>
{
    y = Pad <mode = "wrap"> (x, pads)
}
"""
# A slice is joined on in place of the circular padding.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 5] y)
<int64[1] starts = {0}, int64[1] ends = {1}, int64[1] axes = {1}>
{
    first = Slice(x, starts, ends, axes)
    y = Concat <axis = 1> (x, first)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
