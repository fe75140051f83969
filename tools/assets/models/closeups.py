"""Large three-quarter views of ships that are small in a fight, for the menus to show without enlarging."""

import json
from dataclasses import replace

from pipeline import ROOT, Job

from . import packing
from .kit import catalogue

QUALITY = 80
BESTIARY_SIZE = 200
PLAYERS, PLAYER_SIZE = ("ships/kite", "ships/kit_b", "ships/kit_c", "ships/kit_d"), 240


def _bestiary() -> set[str]:
    """The pictures of the ships that have a page."""
    files = (json.loads(path.read_text()) for path in ROOT.glob("data/catalog/*.json"))
    ships = {name: ship for file in files for name, ship in file.get("ships", {}).items()}
    return {ship.get("art") or ships[ship["like"]]["art"] for ship in ships.values() if "about" in ship}


def jobs() -> list[Job]:
    sizes = dict.fromkeys(_bestiary(), BESTIARY_SIZE) | dict.fromkeys(PLAYERS, PLAYER_SIZE)
    return [packing.job(replace(model, folder="closeups", size=sizes[model.key], canvas=None, hurt=False,
                                three_quarter=True), QUALITY)
            for model in catalogue.MODELS if model.key in sizes]
