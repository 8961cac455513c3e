"""Writes tests/releases/VERSION, which every later version is then tested against.

    cd tests/program
    HUNCH_BUILD=$PWD/../../build/check python3 -B -m unittest pin_release
"""

import base64
import itertools
import json
import lzma
import re
import shutil
import subprocess

from postgres import Postgres, find_program
from promises import RELEASES, Promises, exported_symbols, routes
from serving import API
from support import ROOT

TABLE = """\
nombre,aliases,description,picture,¿Vuela?,¿Nada?,¿Ronronea?,¿Es grande?,¿Es marrón?
búho,"lechuza, mochuelo",Sale de noche,🦉,yes,no,no,no,probably
gato,michi,,,no,no,yes,no,2 of 3
"pez ""payaso""\",,,,no,yes,no,no,?
ñu,,,,no,no,no,yes,35%
"""


def listed(entries):
    return "".join(f"{entry}\n" for entry in sorted(entries))


class Pin(Promises):
    def store_knowledge(self, owner, bot):
        self.hunch("deck", "import", self.write("pets.csv", TABLE), "--language", "es")
        photo = base64.b64encode((ROOT / "fuzz/seeds/picture/red.png").read_bytes()).decode()
        owner.post("decks/pets/edits", edits=[
            {"edit": "add_photo", "file": "gato.png", "picture": f"data:image/png;base64,{photo}"}])
        owner.request("PUT", f"{API}/trees/fruit/file", "Q:Is it red?\r\nA:cherry\r\nA:lime\r\n")
        owner.teach("rana", question="¿Salta?", answer="yes")
        owner.teach("gato", said="probably")
        owner.teach("a zorblax", deck="things")
        owner.teach_tree("newt", "no")
        for player in ("waiting", "withdrawn"):
            bot.teach(f"{player} thing", player=player)
        bot.teach_tree("toad", "yes")
        owner.post("lessons/withdraw", player="withdrawn")

    def leave_games(self, owner, guest):
        duel = owner.move(owner.create("who", player="Ána", opponent="even"), "pick", face=3)
        invited = owner.create("friends")
        joined = guest.post(f"invites/{invited['invite']}")
        owner.move(invited, "ask", question=2)
        talking = owner.create("friends", deck="pets", talking=True)
        guest.move(guest.post(f"invites/{talking['invite']}"), "flip", face=1)
        return {
            "guess": owner.move(owner.create(deck="pets"), "answer", answer="probably_not"),
            "tree": owner.move(owner.create("tree", tree="fruit"), "answer", answer="yes"),
            "who": owner.move(duel, "ask", question=1),
            "asking friend": invited,
            "asked friend": joined,
            "talking friend": talking,
        }

    def export_in_version_2(self, deck):
        """Only a deck with more than 5,000 lessons is exported so."""
        lessons = zip(range(5001), itertools.cycle(deck["lessons"]))
        busy = {**deck, "lessons": [{**each, "game": f"game {at}"} for at, each in lessons]}
        self.hunch("deck", "import", self.write("busy.json", json.dumps(busy)))
        exported = self.hunch("deck", "export", "busy", "--format", "json").stdout
        self.assertEqual(json.loads(exported)["version"], 2)
        return exported

    def test_pin(self):
        folder = RELEASES / self.hunch("--version").stdout.split()[1]
        guest = self.serve("--public")
        owner = self.holder(guest)
        self.store_knowledge(owner, self.holder(guest, "--play"))
        games = {name: view["id"] for name, view in self.leave_games(owner, guest).items()}
        owner.request("PUT", f"{API}/decks/pets/link", {"hidden": True})
        owner.request("PATCH", f"{API}/settings", {"review": False})
        contents = self.contents(owner, games)
        guest.server.terminate()
        guest.server.communicate()

        postgres = Postgres()
        self.addCleanup(postgres.remove)
        self.hunch("db", "copy", postgres.address)
        dump = subprocess.check_output([find_program("pg_dump"), "--no-owner", postgres.address])
        # An older psql does not know these commands.
        dump = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump)

        folder.mkdir(parents=True)
        (folder / "examples").mkdir()
        for name in ("guess.c", "bot.py"):
            shutil.copy(ROOT / "examples" / name, folder / "examples")
        (folder / "symbols.txt").write_text(listed(exported_symbols()))
        (folder / "commands.txt").write_text(listed(self.commands()))
        (folder / "routes.txt").write_text(listed(routes()))
        (folder / "deck.json").write_text(
            self.hunch("deck", "export", "pets", "--format", "json").stdout)
        deck = json.loads(self.hunch("deck", "export", "things", "--format", "json").stdout)
        (folder / "built-in.json").write_text(json.dumps({
            "questions": [each["key"] for each in deck["questions"]],
            "things": {each["key"]: [each["name"], *each["aliases"]] for each in deck["things"]},
        }, ensure_ascii=False))
        (folder / "contents.json").write_text(json.dumps(contents, ensure_ascii=False) + "\n")
        (folder / "hunch.db.xz").write_bytes(lzma.compress(self.db.read_bytes()))
        (folder / "postgres.sql.xz").write_bytes(lzma.compress(dump))
        busy = self.export_in_version_2(json.loads((folder / "deck.json").read_text()))
        (folder / "busy-deck.json.xz").write_bytes(lzma.compress(busy.encode()))
