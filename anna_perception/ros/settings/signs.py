"""The signs node's parameters."""

from dataclasses import dataclass
from pathlib import Path

from anna_perception.ros.settings import setting
from anna_perception.ros.settings.side import SideSettings


@dataclass(frozen=True)
class SignsSettings(SideSettings):
    enabled: bool = setting(False, "also find and name traffic signs", option="signs")
    model: Path | None = setting(
        None, "a classifier from `anna train signs`, if not the bundled one", option="signs_model"
    )
    finder: Path | None = setting(
        None, "a detector of signs, if not the bundled one", option="signs_finder"
    )
    conf: float = setting(
        0.25, "the sign finder's score to exceed", between=(0, 1), live=True, option="signs_conf"
    )
    name_conf: float = setting(
        0.5, "the probability that a name needs, else it is unknown", between=(0, 1), live=True
    )
    size: int | None = setting(
        None,
        "the long side of the sign finder's input; larger finds signs from further away",
        option="signs_size",
    )
