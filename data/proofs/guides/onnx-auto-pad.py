import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, H, W] x) => (float[1, 1, H, W] y)
<float[1, 1, 3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}>
{
    y = ConvTranspose <kernel_shape = [3, 3], auto_pad = "SAME_UPPER"> (x, w)
}
"""
# The height and width are fixed.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y)
<float[1, 1, 3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}>
{
    y = ConvTranspose <kernel_shape = [3, 3], auto_pad = "SAME_UPPER"> (x, w)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
