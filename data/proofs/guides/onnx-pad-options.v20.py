import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 3] y)
<int64[4] pads = {0, 0, 0, -1}>
{
    y = Pad(x, pads)
}
"""
# A slice in place of the negative padding.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 3] y)
<int64[1] starts = {0}, int64[1] ends = {3}, int64[1] axes = {1}>
{
    y = Slice(x, starts, ends, axes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
