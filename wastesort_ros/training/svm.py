"""Fit a bag of features: a k-means vocabulary, then an SVM for each class."""

import numpy as np
import torch
from sklearn.cluster import MiniBatchKMeans
from sklearn.svm import SVC
from torch import Tensor

from wastesort_ros.errors import InputError
from wastesort_ros.networks.companions import BagOfFeatures, root_sift

MAX_DESCRIPTORS = 100_000  # that the vocabulary is found from
BATCH = 32


def _vocabulary(descriptors: np.ndarray, words: int, seed: int) -> Tensor:
    every = descriptors.reshape(-1, descriptors.shape[-1])
    if len(every) < words:
        raise InputError(f"{len(every)} descriptors are too few for {words} words: lower companion.bag.words")
    chosen = np.random.default_rng(seed).permutation(len(every))[:MAX_DESCRIPTORS]
    means = MiniBatchKMeans(words, batch_size=4096, random_state=seed)
    return torch.from_numpy(means.fit(root_sift(torch.from_numpy(every[chosen])).numpy()).cluster_centers_)


def accuracy(network: BagOfFeatures, descriptors: np.ndarray, classes: np.ndarray) -> float:
    margins = torch.cat([network(batch)[:, 0] for batch in torch.from_numpy(descriptors).split(BATCH)])
    return round(float((margins.argmax(1).numpy() == classes).mean()), 4)


def fit_bag(
    network: BagOfFeatures, descriptors: np.ndarray, classes: np.ndarray, cost: float, seed: int
) -> None:
    """`descriptors` is (items, points, 128)."""
    network.words = _vocabulary(descriptors, len(network.words), seed)
    histograms = torch.cat([network.histograms(each) for each in torch.from_numpy(descriptors).split(BATCH)])
    gram = network.kernel(histograms, histograms).numpy()
    weights = torch.zeros(len(network.bias), len(classes))
    for number, row in enumerate(weights):
        svm = SVC(C=cost, kernel="precomputed").fit(gram, classes == number)
        row[svm.support_], network.bias[number] = torch.tensor(svm.dual_coef_[0]).float(), svm.intercept_[0]
    supporting = weights.any(0)
    network.vectors, network.weights = histograms[supporting], weights[:, supporting]
