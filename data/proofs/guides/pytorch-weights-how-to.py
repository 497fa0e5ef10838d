import torch

layer = torch.nn.Linear(4, 2)
layer.load_state_dict({"weight": torch.arange(8.0).reshape(2, 4), "bias": torch.tensor([100.0, 200.0])})
torch.save(layer.state_dict(), "model.pt")
