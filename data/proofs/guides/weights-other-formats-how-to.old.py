import numpy as np
from safetensors.numpy import save_file

save_file({"weight": np.arange(16, dtype=np.float32).reshape(4, 4)}, "model.safetensors")
