"""The classifier: a graph convolutional network over the regions of one item."""

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate
from torch_geometric.nn import DenseGCNConv

from wastesort_ros.networks.fusion import FusedBackbone
from wastesort_ros.networks.hub import REGION_GRID
from wastesort_ros.networks.layers import conv_bn_relu, scaled
from wastesort_ros.vision.architecture import Architecture, ExpertArchitecture

REGION_PIXELS = 16


def grid_adjacency(side: int) -> Tensor:
    """Return A + I: each cell of a square grid joined to its eight neighbours and to itself."""
    cells = torch.cartesian_prod(torch.arange(side), torch.arange(side)).float()
    return (torch.cdist(cells, cells, p=torch.inf) <= 1).float()


class GraphHead(nn.Module):
    """Maps (items, regions, features) to (logits, embedding). A layer adds relu(D^-1/2 (A+I) D^-1/2 X W)."""

    def __init__(self, side: int, features: int, layers: int, dropout: float, classes: int) -> None:
        super().__init__()
        self.side, self.features = side, features
        self.adjacency = grid_adjacency(side)
        self.graph = nn.ModuleList(DenseGCNConv(features, features) for _ in range(layers))
        self.readout, self.dropout = nn.BatchNorm1d(features), nn.Dropout(dropout)
        self.logits = nn.Linear(features, classes)

    def classify(self, nodes: Tensor) -> tuple[Tensor, Tensor]:
        for layer in self.graph:
            nodes = nodes + layer(nodes, self.adjacency.to(nodes.device), add_loop=False).relu()
        embedding = self.readout(nodes.mean(1))
        return self.logits(self.dropout(embedding)), embedding


class ItemClassifier(GraphHead):
    """Classifies square crops. A crop larger than `shape.size` has the same regions, in more detail."""

    def __init__(self, shape: Architecture, classes: int, pretrained: bool = False) -> None:
        features = scaled(1024, shape.head_width or shape.width)
        super().__init__(shape.size // REGION_PIXELS, features, shape.graph_layers, shape.dropout, classes)
        self.backbone = FusedBackbone(shape, pretrained)
        self.regions = conv_bn_relu(sum(self.backbone.channels), features)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        f8, f16, f32 = self.backbone(crops)
        stacked = torch.cat([avg_pool2d(f8, 2), f16, interpolate(f32, scale_factor=2.0)], 1)
        regions = interpolate(self.regions(stacked), (self.side, self.side), mode="bilinear")
        return self.classify(regions.flatten(2).transpose(1, 2))


class ExpertHead(GraphHead):
    """Classifies what a RegionEncoder gives. Each region also sees the token of the whole item."""

    def __init__(self, shape: ExpertArchitecture, classes: int) -> None:
        super().__init__(REGION_GRID, shape.features, 1, shape.dropout, classes)
        self.whole, self.regions = (nn.Linear(shape.channels, shape.features) for _ in range(2))
        self.standardise = nn.BatchNorm1d(shape.channels, affine=False)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.dropout(self.standardise(tokens.flatten(0, 1)).view_as(tokens))
        return self.classify((self.whole(tokens[:, :1]) + self.regions(tokens[:, 1:])).relu())
