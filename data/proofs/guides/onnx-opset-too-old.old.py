import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 11]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Softmax <axis = 1> (x)
}
"""
# Exported at opset 16.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Softmax <axis = 1> (x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
