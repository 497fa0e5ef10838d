import sys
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
# Only raw bytes go to an external file.
weight = model.graph.initializer[0]
weight.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight), weight.name))
onnx.save(model, "model.onnx", save_as_external_data=True, location="model.onnx.data", size_threshold=0)
if sys.argv[1] == "before":
    Path("model.onnx.data").unlink()
