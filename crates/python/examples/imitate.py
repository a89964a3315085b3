"""Learns from `expert` on the benchmark's training levels, then plays unseen layouts and pieces.

pip install torch
python imitate.py [--levels N] [--epochs N] [--seed N]
"""

import argparse
import time
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import gemfall
from gemfall.env_v1 import ACTIONS, PLANES, RULES, Policy, Teacher

Arrays = dict[str, NDArray[Any]]

SHAPE = (9, 9)
COLORS = 8
CHANNELS = 32
# The cells whose colour is compared with a cell's own, as (rows down, columns right).
NEARBY = [(y, x) for y in range(3) for x in range(-2, 3) if (y, x) > (0, 0)]
BATCH = 128
# A move that is so many hits worse than another is imitated e times less.
TEMPERATURE = 1.0
TEST_LEVELS, TEST_GAMES, TEST_SEED = 100, 10, 1


class Network(nn.Module):
    """Convolutions that see which gems are alike, so that nothing has to be learnt once per colour."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(len(NEARBY) + 3 + len(PLANES) - 2 * COLORS, CHANNELS, 1)
        self.middle = nn.ModuleList(nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1) for _ in range(3))
        self.last = nn.Conv2d(CHANNELS, len(ACTIONS), 3, padding=1)

    def forward(self, planes: Tensor, masks: Tensor) -> Tensor:
        hidden = self.first(planes.float().log1p().contiguous(memory_format=torch.channels_last))
        for layer in self.middle:
            hidden = hidden + layer(hidden).relu()
        return self.last(hidden).flatten(1).masked_fill(~masks, -1e9)


def features(observations: Arrays) -> Tensor:
    """The planes without the colours themselves."""
    board = observations["board"]
    # A bit for each colour: of the gem in a cell, and of those that strike what is there.
    gems, needs = (np.packbits(board[:, start : start + COLORS], axis=1) for start in (0, COLORS))

    def shifted(plane: NDArray[np.uint8], y: int, x: int) -> NDArray[np.uint8]:
        return np.pad(plane, [(0, 0), (0, 0), (2, 2), (2, 2)])[..., 2 + y :, 2 + x :][
            ..., : SHAPE[0], : SHAPE[1]
        ]

    alike = [gems & shifted(gems, y, x) > 0 for y, x in NEARBY]
    is_needed = gems & np.bitwise_or.reduce(needs, axis=(2, 3), keepdims=True) > 0
    taps = np.broadcast_to(observations["rules"][:, RULES.index("tap"), None, None, None] > 0, gems.shape)
    return torch.from_numpy(
        np.concatenate([*alike, gems > 0, is_needed, taps, board[:, 2 * COLORS :]], axis=1)
    )


def train(lessons: Arrays, epochs: int) -> Network:
    planes, masks = features(lessons), torch.from_numpy(lessons["mask"])
    wanted = (torch.from_numpy(lessons["values"]) / TEMPERATURE).softmax(1)
    network = Network()
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, epochs * -(-len(planes) // BATCH))
    for _ in range(epochs):
        for rows in torch.randperm(len(planes)).split(BATCH):
            optimizer.zero_grad()
            nn.functional.cross_entropy(network(planes[rows], masks[rows]), wanted[rows]).backward()
            optimizer.step()
            schedule.step()
    return network


def compare(network: Network) -> None:
    def learner(observations: Arrays, masks: NDArray[np.bool_]) -> Any:
        with torch.no_grad():
            return network(features(observations), torch.from_numpy(masks)).argmax(1).numpy()

    print(f"Wins in {TEST_GAMES} games on each of {TEST_LEVELS} levels, with 95% intervals:")
    print(f"{'':8}{'random':>14}{'learner':>14}{'greedy':>14}{'over random':>14}")
    for split in ("train", "layouts", "kinds"):
        levels = gemfall.benchmark_levels(split, TEST_LEVELS)
        bots: list[str | Policy] = ["random", Policy(learner, SHAPE), "greedy"]
        reports = gemfall.playtest(levels, bots, TEST_GAMES, TEST_SEED, overtime=False)
        rates = np.reshape([report["win_rate"] for report in reports], (TEST_LEVELS, len(bots))).T
        print(f"{split:8}" + "".join(f"{interval(each):>14}" for each in [*rates, rates[1] - rates[0]]))


def interval(by_level: NDArray[Any]) -> str:
    """One level's games are alike, so it is the levels that count as the sample."""
    return f"{by_level.mean():.1%} ± {196 * by_level.std(ddof=1) / len(by_level) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Imitates the expert, and tests that on unseen levels.")
    parser.add_argument("--levels", type=int, default=800)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)

    levels = gemfall.benchmark_levels("train", arguments.levels)
    lessons = Teacher("expert", effort=5).record(
        levels, games=6, seed=TEST_SEED + 1 + arguments.seed, pad_to=SHAPE
    )
    print(f"Recorded {len(lessons['action']):,} moves after {time.process_time() / 60:.1f} CPU minutes.")
    network = train(lessons, arguments.epochs)
    print(f"Trained after {time.process_time() / 60:.1f} CPU minutes in all.")
    compare(network)


if __name__ == "__main__":
    main()
