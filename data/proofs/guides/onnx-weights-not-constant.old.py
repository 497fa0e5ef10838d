import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 3, 3] y)
<float[1, 1, 2, 2] v = {2, 4, 6, 8}, float gain = {0.5}>
{
    w = Mul(v, gain)
    y = Conv <kernel_shape = [2, 2]> (x, w)
}
"""
# The same graph with its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 3, 3] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}>
{
    y = Conv <kernel_shape = [2, 2]> (x, w)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
