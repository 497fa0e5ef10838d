import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[4] mask, float[4] x, float[4] z) => (float[4] y)
{
    y = Where(mask, x, z)
}
"""
# The condition is cast to bool.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[4] mask, float[4] x, float[4] z) => (float[4] y)
{
    chosen = Cast <to = 9> (mask)
    y = Where(chosen, x, z)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
