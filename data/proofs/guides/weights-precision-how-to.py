import numpy as np
from safetensors.numpy import save_file

save_file({"weight": np.arange(8, dtype=np.float16).reshape(4, 2)}, "model-f16.safetensors")
