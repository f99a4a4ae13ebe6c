import numpy as np
import pytest
import torch
from torch.nn.functional import conv2d

from wastesort_ros.errors import InputError
from wastesort_ros.networks import stored
from wastesort_ros.networks.fusion import EntropyFusion, FusedBackbone, entropy_weights
from wastesort_ros.networks.gcn import ItemClassifier, grid_adjacency
from wastesort_ros.networks.nasnet import Separable
from wastesort_ros.networks.serving import FromBytes, to_openvino
from wastesort_ros.networks.yolov7 import ItemDetector
from wastesort_ros.vision.architecture import PAPER_BRANCHES, Architecture
from wastesort_ros.vision.runtime import CpuNetwork

SLIM = Architecture(width=0.125, size=64)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def warmed_up(network, size):
    """Untrained batch norms would let the signal die out, and any two outputs would agree."""
    for module in network.modules():
        if isinstance(module, torch.nn.modules.batchnorm._BatchNorm):
            module.momentum = 1.0
    network(torch.rand(8, 3, size, size) * torch.rand(8, 3, 1, 1))
    return network.eval().requires_grad_(False)


def test_fusion_weights_sum_to_one_and_favour_low_entropy():
    even = torch.ones(2, 16, 4, 4)
    peaked, half = even * (torch.arange(16) == 3)[:, None, None], even * (torch.arange(16) < 8)[:, None, None]
    weights = entropy_weights([even, peaked, half])
    assert torch.allclose(weights.sum(1), torch.ones(2))
    assert weights[0].argsort().tolist() == [0, 2, 1]


@pytest.mark.parametrize("width", [0.125, 1.0])
def test_backbone_builds_at_any_width_and_every_branch_learns(width):
    backbone = FusedBackbone(Architecture(width=width, size=64), pretrained=False)
    maps = backbone(torch.rand(2, 3, 64, 96))
    assert [tuple(each.shape[1:]) for each in maps] == [
        (channels, 64 // stride, 96 // stride)
        for channels, stride in zip(backbone.channels, (8, 16, 32), strict=True)
    ]
    sum(each.square().sum() for each in maps).backward()
    assert all(weights.grad is not None for weights in backbone.parameters())


def test_separable_is_a_depthwise_then_a_pointwise_convolution():
    layer, x = Separable(8, 5, 2).eval(), torch.rand(1, 8, 12, 12)
    assert torch.allclose(layer(x), layer.norm(conv2d(layer.depthwise(x), layer.pointwise.weight)), atol=1e-5)


def test_graph_layer_is_the_normalised_adjacency_product():
    network = ItemClassifier(SLIM, 3)
    layer, nodes, joined = network.graph[0], torch.rand(1, 16, network.features), grid_adjacency(4)
    assert sorted(set(joined.sum(1).tolist())) == [4, 6, 9]
    scale = torch.diag(joined.sum(1) ** -0.5)
    expected = scale @ joined @ scale @ nodes @ layer.lin.weight.T
    assert torch.allclose(layer(nodes, network.adjacency, add_loop=False), expected, atol=1e-5)


def test_a_class_does_not_depend_on_the_rest_of_the_batch():
    network, crops = warmed_up(ItemClassifier(SLIM, 3), 64), torch.rand(4, 3, 64, 64)
    assert torch.allclose(network(crops)[0][:1], network(crops[:1])[0], atol=1e-3)


def test_folding_keeps_the_detectors_output():
    network, pictures = (
        warmed_up(ItemDetector(SLIM.model_copy(update={"guesses": True}), 3), 64),
        torch.rand(1, 3, 64, 64),
    )
    before = network(pictures)
    network.fold()
    assert not hasattr(network.outputs[0], "conv1")
    assert torch.allclose(network(pictures), before, atol=1e-2)


@pytest.mark.parametrize("fusion", ["entropy", "lowest"])
def test_exported_classifier_agrees_with_torch_at_any_size(fusion):
    network = warmed_up(ItemClassifier(SLIM.model_copy(update={"fusion": fusion}), 3), 64)
    exported = to_openvino(network, 64, 64, resizable=True)
    for size in (64, 128):
        pictures = np.random.default_rng(0).integers(0, 255, (5, size, size, 3), np.uint8)
        (sized := exported.clone()).reshape([1, size, size, 3])
        expected = FromBytes(network)(torch.from_numpy(pictures)).numpy()
        assert np.allclose(CpuNetwork(sized, lanes=2)(pictures), expected, atol=1e-2)


def test_hard_selection_takes_only_the_branch_of_lowest_entropy():
    even = torch.ones(1, 16, 4, 4)
    maps = [even, even * (torch.arange(16) == 3)[:, None, None], even]
    assert EntropyFusion([16] * 3, 16, "lowest").eval().weights(maps).tolist() == [[0, 1, 0]]
    assert np.allclose(EntropyFusion([16] * 3, 16, "mean").weights(maps), 1 / 3)


@pytest.mark.parametrize(
    "branch", ["vgg-imagenet", "resnet18.a1_in1k", "vit_tiny_patch16_224", "facebook/dinov2-small"]
)
def test_a_backbone_from_the_hub_is_one_more_branch(from_the_hub, branch):
    shape = SLIM.model_copy(update={"branches": [*PAPER_BRANCHES, branch]})
    network = from_the_hub(ItemClassifier, shape, 3)
    network(torch.rand(2, 3, 64, 64))[0].square().sum().backward()
    learning = [weights.grad is not None for weights in network.backbone.branches[3].parameters()]
    assert any(learning)
    assert not all(learning)


def test_an_unknown_backbone_is_named():
    with pytest.raises(InputError, match="'resnet_19'"):
        ItemClassifier(SLIM.model_copy(update={"branches": ["resnet_19"]}), 3)


def test_stored_weights_are_a_third_of_the_size_and_nearly_the_same():
    network = ItemClassifier(Architecture(width=0.25, size=64), 3)
    packed, weights = stored.pack(network), network.state_dict()
    assert len(packed) < sum(each.nbytes for each in weights.values()) / 3
    for name, restored in stored.unpack(packed).items():
        assert (restored - weights[name]).abs().max() <= weights[name].abs().max() / 250
