"""Finds the texts that xgettext cannot see, and says of each who speaks, to whom, and how much room there is."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

KEYS = ("Space, Tab, Backspace, Delete, Insert, Home, End, PageUp, PageDown, Up, Down, Left, Right, Left Shift, "
        "Right Shift, Left Ctrl, Right Ctrl, Left Alt, Right Alt, CapsLock, Keypad Enter, Pause").split(", ")
# What an entry of each map or list is, by the key that holds it.
THINGS = {"ships": "a ship", "items": "a shop item", "ranks": "a module's next rank", "families": "a family of modules",
          "combinations": "a pair of modules", "airframes": "a player's ship", "difficulties": "a difficulty",
          "cast": "a speaker", "systems": "a star system", "trophies": "a trophy", "objectives": "an objective",
          "places": "a place in the Prowl", "twists": "a twist in the Prowl", "bosses": "a boss in the Prowl",
          "variants": "a boss's variant", "heat": "a heat modifier", "encounters": "an encounter in the Prowl",
          "choices": "a choice that Pip can make", "story": "a page of the story", "prologue": "the prologue",
          "squads": "a squad"}
ROLES = {"name": "Name of {}. A word or two.", "title": "Title of {}. One short line.", "summary": "Summary of {}.",
         "about": "About {}.", "drawback": "Drawback of {}.", "text": "Text of {}.", "credits": "Credits of {}.",
         "failure": "Why {} was failed.", "signature": "A boss's attack, announced. One short line.",
         "card": "A name card in flight. One short line.", "detail": "Under that card. Two short lines.",
         "prompt": "A hint in flight, on one line. Keep each {{token}}: it becomes a key.",
         "lose": "Why the mission was lost.", "reply": "The reply to that choice, by the same speaker."}


@dataclass(frozen=True)
class Text:
    english: str
    note: str
    file: str
    context: str | None = None


@dataclass(frozen=True)
class Scope:
    file: str
    thing: str
    scenes: frozenset[str] = frozenset()
    on_radio: bool = False


def read_json(path: Path) -> Any:
    """A mission may have comments."""
    comment = r'("(?:\\.|[^"\\])*")|//.*|/\*(?s:.*?)\*/'
    text = re.sub(comment, lambda found: found[1] or "", path.read_text(encoding="utf-8-sig"))
    return json.loads(text, object_pairs_hook=lambda pairs: {key.strip().lower(): value for key, value in pairs})


def describe_line(line: dict[str, Any], before: str | None, scope: Scope) -> str:
    who = line.get("who", "").lower()
    listener = f"after {before.title()}" if before and before != who else "to the others" if who == "pip" else "to Pip"
    note = f"{who.title()} ({line.get('mood', 'calm')}), {listener}."
    # The radio shows a line for as long as its English takes, in every language.
    return f"{note} At most {len(line['say']) * 6 // 5 + 14} letters." if scope.on_radio else note


def texts_in_object(value: dict[str, Any], scope: Scope, before: str | None) -> Iterator[Text]:
    for key, member in value.items():
        if key == "say" and isinstance(member, str) and member:
            yield Text(member, describe_line(value, before, scope), scope.file)
        elif key in ROLES and isinstance(member, str) and member:
            yield Text(member, ROLES[key].format(scope.thing), scope.file)
        elif key == "scripts":
            for name, script in member.items():
                yield from texts_in(script, replace(scope, on_radio=name not in scope.scenes))
        elif key in THINGS and key != "prologue" and isinstance(member, dict):
            yield from texts_in(list(member.values()), replace(scope, thing=THINGS[key]))
        else:
            yield from texts_in(member, replace(scope, thing=THINGS.get(key, scope.thing)))


def texts_in(value: Any, scope: Scope) -> Iterator[Text]:
    before = None
    for member in value if isinstance(value, list) else [value]:
        if isinstance(member, dict):
            yield from texts_in_object(member, scope, before)
            before = member.get("who", before or "").lower()


def file_texts(path: Path, root: Path, thing: str = "a mission") -> list[Text]:
    value = read_json(path)
    scenes = frozenset(name.lower() for name in re.findall(r'"scene": "(.*?)"', json.dumps(value)))
    return list(texts_in(value, Scope(path.relative_to(root).as_posix(), thing, scenes)))


def data_texts(root: Path) -> list[Text]:
    """In the order of the story."""
    data = root / "data"
    systems = read_json(data / "campaign.json")["systems"].values()
    missions = [data / f"missions/{planet.lower()}.json" for system in systems for planet in system["planets"]]
    paths = [data / "campaign.json", data / "shop.json", *sorted(data.glob("catalog/*.json")), *missions,
             data / "modes/survival.json", *sorted(data.glob("prowl/*.json")), data / "trophies.json"]
    return [text for path in paths for text in file_texts(path, root)]


def pack_texts(folder: Path) -> list[Text]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".json")
    manifests = [path for path in paths if path.name.lower() == "pack.json"]
    return [text for path in manifests + [path for path in paths if path not in manifests]
            for text in file_texts(path, folder, "a pack" if path in manifests else "a mission")]


def key_texts() -> list[Text]:
    return [Text(key, "As it is printed on the key.", "SDL", "key") for key in KEYS]


def desktop_texts(path: Path) -> list[Text]:
    found = re.findall(r"^(GenericName|Comment|Keywords)=(.*)", path.read_text(), re.MULTILINE)
    return [Text(english, f"The launcher's {key}.", path.name, "desktop") for key, english in found]
