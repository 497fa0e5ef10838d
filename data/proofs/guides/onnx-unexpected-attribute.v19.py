import sys

import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 19]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 2, 2] y)
{
    y = AveragePool <kernel_shape = [2, 2], strides = [2, 2], dilations = [1, 1]> (x)
}
"""

model = onnx.parser.parse_model(MODEL)
if sys.argv[1] == "after":
    node = model.graph.node[0]
    node.attribute.remove(next(each for each in node.attribute if each.name == "dilations"))
onnx.save(model, "model.onnx")
