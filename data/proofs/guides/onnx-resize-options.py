import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 18]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 2, 2] y)
<int64[4] sizes = {1, 1, 2, 2}>
{
    y = Resize <mode = "linear", antialias = 1> (x, , , sizes)
}
"""
# A plain bilinear resize, at opset 16.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 2, 2] y)
<int64[4] sizes = {1, 1, 2, 2}>
{
    y = Resize <mode = "linear"> (x, , , sizes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
