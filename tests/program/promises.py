"""What a release promises, read through its own interfaces."""

import json
import re
import subprocess
from pathlib import Path

from serving import Serving
from support import BUILD, ROOT

RELEASES = Path(__file__).parent.parent / "releases"


def exported_symbols():
    listing = subprocess.check_output(["nm", "-D", "--defined-only", BUILD / "libhunch.so"])
    return set(re.findall(r"^\w+ [A-Z] (\w+)", listing.decode(), re.MULTILINE))


def routes():
    paths = json.loads((ROOT / "app/api/openapi.json").read_text())["paths"]
    return {f"{method.upper()} {path}" for path in paths for method in paths[path]
            if method != "parameters"}


class Promises(Serving):
    def commands(self):
        """Each command, and each of them with each of its flags."""
        found = set()
        overview = self.hunch("--help").stdout
        for name in re.findall(r"^  hunch ([a-z]+(?: [a-z]+)?) ", overview, re.MULTILINE):
            flags = re.findall(r"^  (--[\w-]+)", self.hunch(*name.split(), "--help").stdout,
                               re.MULTILINE)
            found |= {name, *(f"{name} {flag}" for flag in flags)}
        return found

    def contents(self, owner, games):
        """All that users stored. Built-in decks and the guesser's chances may improve."""
        views = {name: owner.get(f"games/{game}") for name, game in games.items()}
        for view in views.values():
            view.pop("confidence", None)
        return {
            "deck": self.live_export("pets"),
            "table": self.hunch("deck", "export", "pets").stdout,
            "link": owner.get("decks/pets/link"),
            "lessons": owner.get("lessons"),
            "scores": owner.get("scores"),
            "settings": owner.get("settings"),
            "trees": {name: owner.get(f"trees/{name}/file") for name in ("animal", "fruit")},
            "secrets": [self.hunch("token", *which).stdout for which in ([], ["--play"])],
            "games": views,
        }
