"""Measure a model's top-1 accuracy on class folders and its time for each frame.

python benchmarks/model_figures.py CLASS_FOLDERS FRAMES
"""

import sys
import time
from pathlib import Path

import numpy as np

from wastesort_ros.vision.detector import Classifier, Detector
from wastesort_ros.vision.pictures import list_class_folders, list_pictures, read_picture

if __name__ == "__main__":
    classifier, classes = Classifier(), list_class_folders(Path(sys.argv[1]))
    hits = [classifier(read_picture(path))[0] == label for label, paths in classes.items() for path in paths]
    print(f"top-1: {np.mean(hits):.1%} of {len(hits)} pictures")

    detector, times, counts = Detector(), [], []
    for frame in map(read_picture, list_pictures(Path(sys.argv[2]))):
        began = time.perf_counter()
        counts.append(len(detector(frame)))
        times.append(time.perf_counter() - began)
    print(f"median {1000 * np.median(times):.1f} ms a frame, with {np.mean(counts):.1f} items")
