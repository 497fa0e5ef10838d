import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 2] x) => (float[1, 2] y)
<float[2, 2] w = {1, 2, 3, 4}>
{
    y = MatMul(x, w)
}
"""

model = onnx.parser.parse_model(MODEL)
onnx.save(model, "model.onnx")
