from pathlib import Path

import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 4] x) => (float[1, 4] y)
{
    y = Relu(x)
}
"""

model = onnx.parser.parse_model(MODEL)
Path("src/model").mkdir(parents=True)
onnx.save(model, "src/model/model.onnx")
