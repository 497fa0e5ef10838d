import torch

layer = torch.nn.Linear(4, 2)
layer.load_state_dict({"weight": torch.arange(8.0).reshape(2, 4), "bias": torch.tensor([100.0, 200.0])})
# An optimizer's state is keyed by each parameter's number.
optimizer = {"state": {0: {"momentum_buffer": torch.zeros(2, 4)}}}
torch.save({"model": layer.state_dict(), "optimizer": optimizer}, "checkpoint.pt")
torch.save(torch.load("checkpoint.pt")["model"], "weights.pt")
