"""Every asset that the code or the data names exists, and every asset is named."""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKS = ROOT / "data/packs"
CODE = "\n".join(path.read_text() for path in ROOT.glob("src/**/*.[ch]"))
DATA = "\n".join(path.read_text() for path in ROOT.glob("data/**/*.json") if PACKS not in path.parents)
CAMPAIGN = json.loads((ROOT / "data/campaign.json").read_text())
PICTURES = {str(path.relative_to(ROOT / "gfx").with_suffix("")) for path in ROOT.glob("gfx/*/*")}
SOUNDS = {path.stem for path in ROOT.glob("sound/*.ogg")}
TUNES = {path.stem for path in ROOT.glob("music/*.ogg")}
SOUND_CALLS = (r'Sound\)\{"(\w+)"', r'\[EVENT_\w+\] = \{"(\w+)"', r'ui_sound\([\w&>-]+, "(\w+)"', r'\.sound = "(\w+)"')
VARIANTS = range(2, int(re.findall(r"MAX_VARIANTS = (\d+)", CODE)[0]) + 1)
WORDS = set(re.findall(r'"([\w/]+)"', CODE))


def found(text, *patterns):
    return {name for pattern in patterns for name in re.findall(pattern, text)}


def closeups():
    """The player's ships have one, and so does each ship in the bestiary but for the capital ships."""
    files = (json.loads(path.read_text()) for path in ROOT.glob("data/catalog/*.json"))
    ships = {name: ship for file in files for name, ship in file.get("ships", {}).items()}
    arts = {ship.get("art") or ships[ship["like"]]["art"] for ship in ships.values() if "about" in ship}
    arts |= {ship["art"] for ship in json.loads((ROOT / "data/campaign.json").read_text())["airframes"].values()}
    return {art.replace("ships/", "closeups/") for art in arts if art.startswith("ships/")}


def named_pictures():
    """Those named in full, and those whose names are put together from the data."""
    folders = "|".join({name.split("/")[0] for name in PICTURES})
    names = found(CODE + DATA, rf'"((?:{folders})/\w+)"') | found(CODE, r'gfx/(\w+/\w+)\.png')
    names |= {name.removesuffix("_small") + "_small" for name in names if name.startswith("planets/")}
    names |= {f"{folder}/{who}_{mood}" for folder in ("portraits", "busts") for who in CAMPAIGN["cast"]
              for mood in ("calm", "glad", "grim")}
    names |= {f"terrain/{style}" for style in found(DATA, r'"style": "(\w+)"')}
    names |= found((ROOT / "docs/missions.md").read_text(), r"`(ships/ace_\w+)`")
    names |= {f"{folder}/{system}" for system in CAMPAIGN["systems"] for folder in ("backdrops", "suns")}
    names |= closeups()
    drops = re.search(r"PICKUP_NAMES\[\] = \{(.*?)\}", CODE, re.DOTALL).group(1)
    names |= {f"pickups/{name}" for name in found(drops, r'"(\w+)"')}
    return names | {f"icons/{name}" for name in found(CODE, r'\.icon = "(\w+)"', r'paint_icon\([\w&>-]+, "(\w+)"')}


class Assets(unittest.TestCase):
    def test_named_pictures_exist(self):
        self.assertEqual(named_pictures() - PICTURES, set())

    def test_named_sounds_and_tunes_exist(self):
        sounds = found(CODE, *SOUND_CALLS) | found(DATA, r'"sound": "(\w+)"')
        self.assertGreater(len(sounds), 40)
        self.assertEqual(sounds - SOUNDS, set())
        self.assertEqual(found(CODE + DATA, r'audio_music\([\w>-]+, "(\w+)"', r'"music": "(\w+)"') - TUNES, set())

    def test_no_picture_is_unused(self):
        silent_code = re.sub("|".join(SOUND_CALLS), "", CODE)
        used = named_pictures() | {f"icons/{word}" for word in found(silent_code, r'"(\w+)"')}
        for number in VARIANTS:
            used |= {f"{name}_{number}" for name in used if name.startswith("ships/")
                     and (number == VARIANTS[0] or f"{name}_{number - 1}" in PICTURES)}
        self.assertEqual(PICTURES - used - {f"{name}_hurt" for name in used}, set())

    def test_no_sound_or_tune_is_unused(self):
        named = WORDS | found(DATA, r'"sound": "(\w+)"')
        heavier = {f"{name}_{weight}" for name in named if name.startswith("gun_") for weight in (2, 3)}
        self.assertEqual(SOUNDS - named - heavier, set())
        self.assertEqual(TUNES - WORDS - found(DATA, r'"music": "(\w+)"'), set())

    def test_assets_keep_within_their_budget(self):
        files = [path for folder in ("gfx", "music", "sound", "fonts") for path in (ROOT / folder).rglob("*.*")]
        self.assertLess(sum(path.stat().st_size for path in files), 80e6)


class BundledPacks(unittest.TestCase):
    """`--check` finds what a pack names and lacks."""

    def setUp(self):
        self.packs = [path.parent for path in PACKS.glob("*/pack.json")]
        self.assertTrue(self.packs)

    def test_no_file_is_unused(self):
        for pack in self.packs:
            named = found("\n".join(path.read_text() for path in pack.rglob("*.json")), r'"([\w/]+)"')
            named |= {f"{folder}/{who}_{mood}" for folder in ("portraits", "busts") for who in named
                      for mood in ("calm", "glad", "grim")}
            named |= {f"{name}_{form}" for name in named for form in ("hurt", *VARIANTS)}
            files = {f"{path.parent.name}/{path.stem}" for path in pack.glob("gfx/*/*")}
            files |= {path.stem for path in pack.glob("*/*.ogg")}
            self.assertEqual(files - named, set(), pack.name)

    def test_each_keeps_within_its_budget(self):
        for pack in self.packs:
            self.assertLess(sum(path.stat().st_size for path in pack.rglob("*.*")), 1.8e6, pack.name)


if __name__ == "__main__":
    unittest.main()
