import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 19]>
model (float[1, 4] x) => (float[1, 4] y)
{
    small = Cast <to = 17> (x)
    wide = Cast <to = 1> (small)
    y = Relu(wide)
}
"""
# The float32 export, with no float8 in it.
AFTER = """
<ir_version: 8, opset_import: ["": 19]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Relu(x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
