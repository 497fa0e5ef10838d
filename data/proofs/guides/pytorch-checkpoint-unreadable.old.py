import sys
from pathlib import Path

import torch

layer = torch.nn.Linear(4, 2)
layer.load_state_dict({"weight": torch.arange(8.0).reshape(2, 4), "bias": torch.tensor([100.0, 200.0])})
path = Path("model.pt")
torch.save(layer.state_dict(), path, _use_new_zipfile_serialization=False)
if sys.argv[1] == "before":  # The download was cut short.
    path.write_bytes(path.read_bytes()[:200])
