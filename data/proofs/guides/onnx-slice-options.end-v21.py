import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[8] x) => (float[7] y)
<int64[1] start = {1}, int64[1] end = {4294967296}, int64[1] axes = {0}>
{
    y = Slice(x, start, end, axes)
}
"""
# `x[1:]`, whose open end is exported as the largest int64.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[8] x) => (float[7] y)
<int64[1] start = {1}, int64[1] end = {9223372036854775807}, int64[1] axes = {0}>
{
    y = Slice(x, start, end, axes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
