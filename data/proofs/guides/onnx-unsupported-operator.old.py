import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x, bool[4] keep) => (float[1, M] y)
{
    scores = Relu(x)
    y = Compress <axis = 1> (scores, keep)
}
"""
# The filtering afterwards is left to Rust.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Relu(x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
