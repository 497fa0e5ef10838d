import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[N, 1] x) => (float[N] y)
{
    axes = Shape <start = 1> (x)
    y = Squeeze(x, axes)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[3, 1] x) => (float[3] y)
<int64[1] axes = {1}>
{
    y = Squeeze(x, axes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
