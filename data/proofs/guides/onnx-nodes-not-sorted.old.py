import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Sigmoid(hidden)
    hidden = Relu(x)
}
"""
# Each node follows those that feed it.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    hidden = Relu(x)
    y = Sigmoid(hidden)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
