import numpy as np
import torch

torch.manual_seed(0)
lstm = torch.nn.LSTM(3, 2, batch_first=True)
gates = ["input_gate", "forget_gate", "cell_gate", "output_gate"]
split = {}
for part, transform in [("ih", "input_transform"), ("hh", "hidden_transform")]:
    for kind in ["weight", "bias"]:
        chunks = lstm.state_dict()[f"{kind}_{part}_l0"].chunk(4)
        for gate, chunk in zip(gates, chunks, strict=True):
            split[f"{gate}.{transform}.{kind}"] = chunk.clone()
torch.save(split, "split.pt")
np.savetxt("expected.txt", lstm(torch.ones(1, 4, 3))[0].detach().flatten().numpy())
