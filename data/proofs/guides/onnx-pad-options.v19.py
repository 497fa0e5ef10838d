import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (int64[1, 4] x) => (int64[1, 5] y)
<int64[4] pads = {0, 0, 0, 1}, int64 fill = {7}>
{
    y = Pad(x, pads, fill)
}
"""
# Padded as float32, and cast afterwards.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (int64[1, 4] x) => (int64[1, 5] y)
<int64[4] pads = {0, 0, 0, 1}, float fill = {7}>
{
    floats = Cast <to = 1> (x)
    padded = Pad(floats, pads, fill)
    y = Cast <to = 7> (padded)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
