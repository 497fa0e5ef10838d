import numpy as np
from safetensors.numpy import save_file

save_file({"weight": np.arange(8, dtype=np.float32).reshape(2, 4)}, "model-00001-of-00002.safetensors")
save_file({"bias": np.array([100, 200], np.float32)}, "model-00002-of-00002.safetensors")
