import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 2, 2] y, int64[1, 1, 2, 2] indices)
{
    y, indices = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (x)
}
"""
# Exported without the indices.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 2, 2] y)
{
    y = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
