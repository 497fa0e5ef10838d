import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2] x, float[1, 2] z) => (float[1, 2] sum, float[1, 2] gap)
{
    sum = Add(x, z)
    gap = Sub(x, z)
}
"""

model = onnx.parser.parse_model(MODEL)
onnx.save(model, "model.onnx")
