import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[4, 2, 2] x) => (float[1, 1, 4, 4] y)
{
    y = DepthToSpace <blocksize = 2> (x)
}
"""
# Exported with the batch axis.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4, 2, 2] x) => (float[1, 1, 4, 4] y)
{
    y = DepthToSpace <blocksize = 2> (x)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
