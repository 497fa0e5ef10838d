import sys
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
onnx.save(model, "model.onnx")
if sys.argv[1] == "before":  # All that a clone without Git LFS holds.
    Path("model.onnx").write_text("version https://git-lfs.github.com/spec/v1\noid sha256:0123\nsize 96\n")
