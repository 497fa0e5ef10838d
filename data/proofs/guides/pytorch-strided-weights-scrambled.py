import torch

weight = torch.tensor([[0.0, 4.0], [1.0, 5.0], [2.0, 6.0], [3.0, 7.0]]).T
state = {"weight": weight, "bias": torch.tensor([100.0, 200.0])}
torch.save(state, "strided.pt")
torch.save({k: v.contiguous() for k, v in state.items()}, "model.pt")
