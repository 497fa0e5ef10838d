import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[3, 1, 2] x, int32[1] lengths) => (float[3, 1, 1, 2] y)
<float[1, 8, 2] w = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8},
 float[1, 8, 2] r = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8}>
{
    y = LSTM <hidden_size = 2> (x, w, r, , lengths)
}
"""
# Exported without packed sequences.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[3, 1, 2] x) => (float[3, 1, 1, 2] y)
<float[1, 8, 2] w = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8},
 float[1, 8, 2] r = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8}>
{
    y = LSTM <hidden_size = 2> (x, w, r)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
