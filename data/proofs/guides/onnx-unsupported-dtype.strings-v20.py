import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2] x) => (string[1, 1] y)
<string[2] labels = {"cat", "dog"}>
{
    best = ArgMax <axis = 1> (x)
    y = Gather(labels, best)
}
"""
# The labels are left to Rust.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2] x) => (int64[1, 1] y)
{
    y = ArgMax <axis = 1> (x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
