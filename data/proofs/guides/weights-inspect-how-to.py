import numpy as np
from safetensors.numpy import save_file

save_file(
    {"head.weight": np.ones((2, 4), np.float32), "head.bias": np.ones(2, np.float32)}, "model.safetensors"
)
