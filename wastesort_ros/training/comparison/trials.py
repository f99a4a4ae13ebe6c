"""The trials of the comparison."""

from dataclasses import dataclass, replace

THESIS_CLASSES = ("metal", "paper", "plastic")
VOTE_CLASSES = ("cardboard", "metal", "trash")
THESIS_SIZES = (32, 64, 128)
THESIS_EPOCHS = 40  # of its 250, which would take an hour on one core
# MATLAB's default rates, which the thesis uses.
OPTIMISERS = {"adam": 0.001, "sgd": 0.01}
KERNELS = ("linear", "polynomial", "rbf")
NO_BRAKES = ("cnn.dropout=0", "schedule.patience=null")


@dataclass(frozen=True)
class Trial:
    model: str  # a companion's recipe, or a shipped model that is scored as it is
    data: str  # trashnet or organic
    protocol: str  # paper or leak-free
    variant: str = ""
    changes: tuple[str, ...] = ()  # to the recipe's companion
    classes: tuple[str, ...] = ()  # default: all
    scenes: bool = False  # whether it also learns from simulated frames, if any are given

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.model, self.protocol, self.variant)))


def _small_cnn(size: int, optimiser: str) -> Trial:
    changes = (
        f"size={size}",
        f"schedule.epochs={THESIS_EPOCHS}",
        f"schedule.optimiser={optimiser}",
        f"schedule.learning_rate={OPTIMISERS[optimiser]}",
    )
    return Trial("small-cnn", "trashnet", "paper", f"{size}-{optimiser}", changes, THESIS_CLASSES)


def _bag(size: int, kernel: str) -> Trial:
    changes = f"size={size}", f"bag.kernel={kernel}"
    return Trial("bag-of-features", "trashnet", "paper", f"{size}-{kernel}", changes, THESIS_CLASSES)


TEXTURE_VOTE = Trial("texture-vote", "trashnet", "paper", classes=VOTE_CLASSES)
TRIALS = [
    *(_small_cnn(size, optimiser) for size in THESIS_SIZES for optimiser in OPTIMISERS),
    *(_bag(size, kernel) for size in THESIS_SIZES for kernel in KERNELS),
    TEXTURE_VOTE,
    *(
        Trial("cnn-svm", "trashnet", "paper", loss.replace("_", "-"), (f"loss={loss}", "schedule.epochs=15"))
        for loss in ("hinge", "squared_hinge")
    ),
    Trial("organic-cnn", "organic", "paper", "binary"),
    # These look for what could give the paper's figure.
    Trial("organic-cnn", "organic", "paper", "grey", ("cnn.tones=grey",)),
    Trial("organic-cnn", "organic", "paper", "colour", ("cnn.tones=colour",)),
    Trial("organic-cnn", "organic", "paper", "unchecked", NO_BRAKES),
    # What validated best under each protocol, with only the split changed.
    *(
        replace(each, protocol="leak-free", variant="three-classes")
        for each in (_small_cnn(128, "adam"), _bag(128, "rbf"), TEXTURE_VOTE)
    ),
    *(
        Trial(model, "trashnet", "leak-free")
        for model in ("small-cnn", "bag-of-features", "texture-vote", "cnn-svm", "effdl-fast", "effdl-dino")
    ),
    # Many organic pictures also show a bowl or a spoon, so without a leaning new utensils pass for organic.
    Trial("organic-dino", "organic", "leak-free", changes=("leaning.recyclable=0.6",), scenes=True),
]
