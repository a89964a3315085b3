"""Trains a masked policy with sb3-contrib's MaskablePPO, and compares it with the bots on unseen seeds.

pip install sb3-contrib
python train.py [LEVEL] [--steps N] [--seed N]
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

import gemfall
from gemfall.env import ACTIONS, GOALS, PLANES

LEVEL = '''
name = "Frozen floor"
size = "7x7"
colors = 5
specials = true
moves = 16
goal.remove = ["ice"]
ice = """
0 0 0 0 0 0 0
0 0 0 0 0 0 0
0 0 0 0 0 0 0
0 0 0 0 0 0 0
1 1 1 1 1 1 1
1 1 1 1 1 1 1
1 1 1 1 1 1 1
"""
'''
COLORS = 8
CHANNELS = 24
# The cells whose colour is compared with a cell's own, as (rows down, columns right).
NEARBY = [(0, 1), (0, 2), (1, 0), (2, 0), (1, 1), (1, -1)]
TEST_GAMES = 2000
TEST_SEED = 1_000_000


class BoardFeatures(BaseFeaturesExtractor):
    """Convolutions that see which gems are alike, so that nothing has to be learnt once per colour."""

    def __init__(self, space: gymnasium.spaces.Dict) -> None:
        super().__init__(space, features_dim=CHANNELS)
        inputs = len(NEARBY) + 1 + len(PLANES) - COLORS
        self.layers = nn.Sequential(
            nn.Conv2d(inputs, CHANNELS, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
            nn.ReLU(),
        )

    def forward(self, observation: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        board, goals = observation["board"], observation["goals"]
        gems, (rows, columns) = board[:, :COLORS], board.shape[2:]
        padded = nn.functional.pad(gems, (2, 2, 0, 2))
        alike = [(gems * padded[..., y : y + rows, 2 + x : 2 + x + columns]).sum(1) for y, x in NEARBY]
        wanted = (gems * goals[:, :COLORS, None, None]).sum(1)
        planes = torch.cat([torch.stack([*alike, wanted], 1), board[:, COLORS:]], 1)
        return self.layers(planes), torch.cat([goals, observation["moves_left"] / 20], 1)


class Heads(nn.Module):
    """The actions are planes too, so one more convolution gives the policy's logits."""

    latent_dim_pi = 1
    latent_dim_vf = 64

    def __init__(self) -> None:
        super().__init__()
        self.actor = nn.Sequential(nn.Conv2d(CHANNELS, len(ACTIONS), 3, padding=1), nn.Flatten())
        self.critic = nn.Sequential(nn.Linear(CHANNELS + len(GOALS) + 1, self.latent_dim_vf), nn.ReLU())

    def forward(self, features: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        return self.forward_actor(features), self.forward_critic(features)

    def forward_actor(self, features: tuple[Tensor, Tensor]) -> Tensor:
        return self.actor(features[0])

    def forward_critic(self, features: tuple[Tensor, Tensor]) -> Tensor:
        return self.critic(torch.cat([features[0].mean((2, 3)), features[1]], 1))


class Policy(MaskableMultiInputActorCriticPolicy):
    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Heads()

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        self.action_net = nn.Identity()


def train(level: gemfall.Level, steps: int, seed: int) -> MaskablePPO:
    envs = make_vec_env(lambda: gymnasium.make("gemfall/Level-v0", level=level), n_envs=64, seed=seed)
    model = MaskablePPO(
        Policy,
        envs,
        policy_kwargs={"features_extractor_class": BoardFeatures, "ortho_init": False},
        learning_rate=lambda remaining: 3e-3 * remaining,
        n_steps=64,
        batch_size=512,
        n_epochs=2,
        gamma=0.95,
        gae_lambda=0.8,
        seed=seed,
        device="cpu",
    )
    return model.learn(steps)


def win_rate(model: MaskablePPO, level: gemfall.Level) -> float:
    """Plays the very games that `playtest` does with `TEST_SEED`."""
    env = gymnasium.make("gemfall/Level-v0", level=level)
    env.reset(seed=TEST_SEED)
    wins = []
    for _ in range(TEST_GAMES):
        (observation, info), ended = env.reset(), False
        while not ended:
            action, _ = model.predict(observation, action_masks=info["action_mask"], deterministic=True)
            observation, _, terminated, truncated, info = env.step(action)
            ended = terminated or truncated
        wins.append(info["is_success"])
    return float(np.mean(wins))


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a masked policy, and compares it with the bots.")
    parser.add_argument("level", nargs="?", default=LEVEL, type=gemfall.Level, help="a level with a goal")
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)

    start = time.process_time()
    model = train(arguments.level, arguments.steps, arguments.seed)
    print(
        f"Trained for {model.num_timesteps:,} steps in {(time.process_time() - start) / 60:.1f} CPU minutes."
    )
    print(f"Wins in {TEST_GAMES:,} unseen games:")
    for report in gemfall.playtest(arguments.level, ["random", "greedy"], TEST_GAMES, TEST_SEED):
        print(f"  {report['bot']:8}{report['win_rate']:6.1%}")
    print(f"  {'trained':8}{win_rate(model, arguments.level):6.1%}")


if __name__ == "__main__":
    main()
