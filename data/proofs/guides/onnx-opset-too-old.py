import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Gelu(x)
}
"""
# Exported at opset 20, the first with Gelu.
AFTER = """
<ir_version: 8, opset_import: ["": 20]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Gelu(x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
