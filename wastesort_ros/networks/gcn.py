"""The classifier: a graph convolutional network over the regions of one item."""

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate
from torch_geometric.nn import DenseGCNConv

from wastesort_ros.networks.fusion import FusedBackbone
from wastesort_ros.networks.layers import conv_bn_relu, scaled

REGION_PIXELS = 16


def grid_adjacency(side: int) -> Tensor:
    """Return A + I: each cell of a square grid joined to its eight neighbours and to itself."""
    cells = torch.cartesian_prod(torch.arange(side), torch.arange(side)).float()
    return (torch.cdist(cells, cells, p=torch.inf) <= 1).float()


class ItemClassifier(nn.Module):
    """Maps square crops to (logits, embedding). Each graph layer adds relu(D^-1/2 (A+I) D^-1/2 X W)."""

    def __init__(self, width: float, size: int, classes: int) -> None:
        super().__init__()
        self.backbone = FusedBackbone(width)
        self.features = scaled(1024, width)
        self.regions = conv_bn_relu(sum(self.backbone.channels), self.features)
        self.register_buffer("adjacency", grid_adjacency(size // REGION_PIXELS), persistent=False)
        self.graph = nn.ModuleList(DenseGCNConv(self.features, self.features) for _ in range(2))
        self.readout = nn.BatchNorm1d(self.features)
        self.logits = nn.Linear(self.features, classes)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        f8, f16, f32 = self.backbone(crops)
        stacked = torch.cat([avg_pool2d(f8, 2), f16, interpolate(f32, scale_factor=2.0)], 1)
        nodes = self.regions(stacked).flatten(2).transpose(1, 2)
        for layer in self.graph:
            nodes = nodes + layer(nodes, self.adjacency, add_loop=False).relu()
        embedding = self.readout(nodes.mean(1))
        return self.logits(embedding), embedding
