import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}>
{
    y = ConvTranspose <kernel_shape = [2, 2], pads = [0, 0, 1, 1]> (x, w)
}
"""
# Equal pads, and a slice.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}, int64[2] starts = {0, 0}, int64[2] ends = {4, 4}, int64[2] axes = {2, 3}>
{
    wide = ConvTranspose <kernel_shape = [2, 2]> (x, w)
    y = Slice(wide, starts, ends, axes)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
