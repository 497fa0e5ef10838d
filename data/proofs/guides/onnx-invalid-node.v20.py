import sys

import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 11]>
model (float[1, 4] x) => (float[1, 1, 4] y)
{
    y = Unsqueeze <axes = [0]> (x)
}
"""

model = onnx.parser.parse_model(MODEL)
if sys.argv[1] == "before":
    model.opset_import[0].version = 16
else:
    model = onnx.version_converter.convert_version(model, 16)
    onnx.checker.check_model(model, full_check=True)
onnx.save(model, "model.onnx")
