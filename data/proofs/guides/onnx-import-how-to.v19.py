from pathlib import Path

import onnx

MODEL = """
<ir_version: 8, opset_import: ["": 16]>
model (float[1, 1, 4, 4] x) => (float[1, 1, 3, 3] y)
<float[1, 1, 2, 2] w = {1, 2, 3, 4}>
{
    y = Conv <kernel_shape = [2, 2]> (x, w)
}
"""

model = onnx.parser.parse_model(MODEL)
Path("src/model").mkdir(parents=True)
onnx.save(model, "src/model/net.onnx")
