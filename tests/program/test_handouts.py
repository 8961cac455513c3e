"""Decks that are handed to other people, in a file or in a link."""

import base64
import json

from serving import Serving
from support import ROOT

PHOTO = "data:image/png;base64," + base64.b64encode(
    (ROOT / "fuzz/seeds/picture/red.png").read_bytes()).decode()


class Handouts(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.player = self.serve("--public")
        self.owner = self.holder(self.player)

    def add_photo(self):
        self.owner.post("decks/pets/edits",
                        edits=[{"edit": "add_photo", "file": "owl.png", "picture": PHOTO}])

    def copy_handout(self):
        handout = self.owner.get("decks/pets/file?format=json&share=true")
        self.owner.post("decks", 201, name="copy", text=json.dumps(handout))
        return handout

    def test_a_file_has_what_was_taught_and_nothing_of_who_taught_it(self):
        self.owner.teach("gnu", player="Mrs Okoro")
        self.hunch("lesson", "withdraw", "d1")
        self.owner.teach("yak", player="Mrs Okoro", question="Is it woolly?", answer="yes")
        self.owner.post("lessons/approve", ids=["d2"])
        self.player.teach("something rude")
        self.owner.request("PUT", "/api/v1/decks/pets/link", {"hidden": True})
        text = json.dumps(self.copy_handout())
        for private in ("gnu", "Okoro", "rude", "lessons", "hidden", "taught"):
            self.assertNotIn(private, text)
        self.assertEqual(self.export("copy"), self.export("pets"))
        self.assertEqual(self.export("copy")["yak"]["Is it woolly?"], "yes")

    def test_a_players_slip_takes_no_question_off_the_board(self):
        for said in ("yes", "no"):
            self.owner.teach("owl", said=said)
        self.copy_handout()
        self.assertNotEqual(self.export("copy"), self.export("pets"))
        self.assertEqual(*(self.owner.create("who", deck=deck)["questions"]
                           for deck in ("pets", "copy")))

    def test_what_was_never_approved_stays_away_from_children(self):
        self.owner.request("PATCH", "/api/v1/settings", {"review": False})
        self.player.teach("yak")
        self.owner.teach("gnu")
        marks = {each["name"]: each.get("grown_up") for each in self.copy_handout()["things"]}
        self.assertEqual((marks["yak"], marks["gnu"], marks["owl"]), (True, None, None))

    def test_photos_may_be_left_out(self):
        self.add_photo()
        self.assertRegex(self.copy_handout()["things"][0]["picture"], "^data:image/png;base64,")
        self.assertNotIn("picture",
                         self.owner.get("decks/pets/file?share=true&pictures=false")["things"][0])
        for query in ("share=yes", "share=true&format=csv", "pictures=false"):
            self.assertIn("?share=", self.owner.get(f"decks/pets/file?{query}", 422))
