import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2, 3, 3] x) => (float[1, 2, 3, 3] y)
<float[2] scale = {1, 1}, float[2] bias = {0, 0}, float[2] mean = {0, 0}, float[2] var = {1, 1}>
{
    y, new_mean, new_var = BatchNormalization <training_mode = 1> (x, scale, bias, mean, var)
}
"""
# Exported in eval mode.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2, 3, 3] x) => (float[1, 2, 3, 3] y)
<float[2] scale = {1, 1}, float[2] bias = {0, 0}, float[2] mean = {0, 0}, float[2] var = {1, 1}>
{
    y = BatchNormalization(x, scale, bias, mean, var)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
