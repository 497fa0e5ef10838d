import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[N, 4] x) => (float[N, 4] y)
{
    size = Shape(x)
    count = ReduceProd <keepdims = 0> (size)
    divisor = Cast <to = 1> (count)
    y = Div(x, divisor)
}
"""
# The same graph with its input size fixed and its constants folded, as onnxsim does.
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[2, 4] x) => (float[2, 4] y)
<float divisor = {8}>
{
    y = Div(x, divisor)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
