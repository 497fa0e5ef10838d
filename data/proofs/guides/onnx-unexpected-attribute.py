import sys

import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 5]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Relu <consumed_inputs = [0]> (x)
}
"""

model = onnx.parser.parse_model(MODEL)
if sys.argv[1] == "after":
    node = model.graph.node[0]
    node.attribute.remove(next(each for each in node.attribute if each.name == "consumed_inputs"))
onnx.save(model, "model.onnx")
