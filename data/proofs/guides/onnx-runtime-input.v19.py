import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, T] x) => (float[1, K] y, int64[1, K] indices)
{
    k = Shape <start = 1> (x)
    y, indices = TopK(x, k)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y, int64[1, 4] indices)
<int64[1] k = {4}>
{
    y, indices = TopK(x, k)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
