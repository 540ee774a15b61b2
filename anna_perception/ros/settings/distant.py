"""The distant node's parameters."""

from dataclasses import dataclass

from anna_perception.ros.settings import setting
from anna_perception.ros.settings.detector import TILES_BAND, ModelSettings
from anna_perception.ros.settings.side import SideSettings


@dataclass(frozen=True)
class DistantSettings(SideSettings, ModelSettings):
    enabled: bool = setting(
        False, "also find distant objects on tiles, as perception/distant", option="tiles"
    )
    tiles_band: tuple[float, ...] = setting((), TILES_BAND, between=(0, 1), option="tiles_band")
