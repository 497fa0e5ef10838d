import sys

import onnx

BEFORE = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 2] y, int64[1, 2] indices)
<int64[1] k = {2}>
{
    y, indices = TopK <largest = 0> (x, k)
}
"""
# `-(-x).topk(k).values`
AFTER = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 2] y, int64[1, 2] indices)
<int64[1] k = {2}>
{
    negated = Neg(x)
    largest, indices = TopK(negated, k)
    y = Neg(largest)
}
"""

models = {"before": BEFORE, "after": AFTER}
onnx.save(onnx.parser.parse_model(models[sys.argv[1]]), "model.onnx")
