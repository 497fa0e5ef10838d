import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[N, 1, 4] x) => (float[N, 4] y)
{
    hidden = Relu(x)
    y = Squeeze(hidden)
}
"""
# `squeeze(1)` in place of `squeeze()`.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[N, 1, 4] x) => (float[N, 4] y)
<int64[1] axes = {1}>
{
    hidden = Relu(x)
    y = Squeeze(hidden, axes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
