import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16, "com.microsoft": 1]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = com.microsoft.QuickGelu <alpha = 1.0> (x)
}
"""
# The plain export, before ONNX Runtime fused its two nodes.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    gate = Sigmoid(x)
    y = Mul(x, gate)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
