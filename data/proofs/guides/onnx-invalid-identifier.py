import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] type) => (float[1, 4] y)
{
    y = Relu(type)
}
"""
# The input is renamed, as `type` is a Rust keyword.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] token_type) => (float[1, 4] y)
{
    y = Relu(token_type)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
