"""Group the pictures that look alike, so that they are held out together."""

import numpy as np
from scipy.cluster.hierarchy import fclusterdata

ALIKE = 0.05  # cosine distance between embeddings; resized and recompressed copies are nearer
ROUNDING = 1e-4  # of a float32 cosine
ROWS = 512


def _chains(embeddings: np.ndarray) -> np.ndarray:
    """Give one number to the rows that are joined by steps from look-alike to look-alike."""
    units = embeddings / np.linalg.norm(embeddings, axis=1, keepdims=True)
    chains = np.arange(len(units))
    for start in range(0, len(units), ROWS):
        near = units[start : start + ROWS] @ units[: start + ROWS].T > 1 - ALIKE - ROUNDING
        for row in near[near.sum(1) > 1]:
            if len(met := np.unique(chains[: len(row)][row])) > 1:
                chains[np.isin(chains, met)] = met[0]
    return chains


def look_alike_groups(embeddings: np.ndarray) -> np.ndarray:
    """Return a group number, from 0, for each row.

    Average linkage holds the distance of every pair. No group spans two chains, so it takes one at a time.
    """
    chains, within = _chains(embeddings), np.zeros(len(embeddings), int)
    for chain in np.flatnonzero(np.bincount(chains) > 1):
        rows = chains == chain
        within[rows] = fclusterdata(embeddings[rows], ALIKE, "distance", "cosine", method="average")
    return np.unique(np.c_[chains, within], axis=0, return_inverse=True)[1].ravel()
