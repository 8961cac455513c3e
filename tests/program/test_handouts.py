"""Decks that are handed to other people, in a file or in a link."""

import json

from serving import Serving
from support import PHOTO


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
        for private in ("gnu", "Okoro", "rude", "lessons", "hidden"):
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

    def test_a_half_taught_thing_does_not_spoil_the_board(self):
        self.owner.teach("yak")
        self.copy_handout()
        self.assertTrue(self.owner.knows("yak", "copy"))
        ours, theirs = (self.owner.create("who", deck=deck) for deck in ("pets", "copy"))
        self.assertEqual((theirs["faces"], theirs["questions"]), (ours["faces"], ours["questions"]))
        self.owner.teach("yak", "copy")
        self.assertEqual(list(self.export("copy")), list(self.export("pets")))
        self.hunch("db", "check")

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

    def open_link(self, deck, status=200, **choice):
        text = deck if isinstance(deck, str) else json.dumps(deck)
        return self.owner.post("packed-decks", status, text=text, **choice)

    def test_a_link_stays_the_same_through_lessons_and_photos(self):
        before = self.owner.get("packed-decks/pets")
        self.assertEqual((before["has_photos"], before["has_lessons"]), (False, False))
        self.owner.teach("yak", question="Is it woolly?", answer="yes")
        self.add_photo()
        self.assertEqual(self.owner.get("packed-decks/pets"),
                         {**before, "has_photos": True, "has_lessons": True})
        self.assertEqual(self.open_link(before["text"]), {"name": "pets"})
        self.assertIn("picture", self.owner.get("decks/pets/file")["things"][0])
        self.assertNotIn("text", self.owner.get("packed-decks/things"))

    def test_a_link_keeps_all_that_an_author_wrote(self):
        deck = {"format": "hunch-deck", "version": 1, "language": "fr", "turns": 9,
                "think_of": "un animal", "consensus": True,
                "questions": [{"key": "bark", "text": "Aboie-t-il ?", "subject": "ce chien"},
                              {"text": "Mord-il ?", "grown_up": True, "requires": {"bark": "yes"}}],
                "things": [{"key": "dog", "name": "Chien", "article": "un", "aliases": ["toutou"],
                            "emoji": "🐕", "popularity": 0.1, "cells": "yes,2 of 3"},
                           {"name": "Caniche", "article": "", "kind_of": "dog", "grown_up": True,
                            "description": "Frisé", "cells": "probably,?"}]}
        self.owner.post("decks", 201, name="bêtes", text=json.dumps(deck))
        packed = json.loads(self.owner.get("packed-decks/b%C3%AAtes")["text"])
        for _ in range(2):
            self.assertEqual(self.open_link({**packed, "name": "copy"}), {"name": "copy"})
        self.assertEqual(self.owner.get("decks/copy/file"), self.owner.get("decks/b%C3%AAtes/file"))

    def test_a_link_brings_no_photo_and_no_lesson(self):
        self.owner.teach("owl")
        self.add_photo()
        whole = {**self.owner.get("decks/pets/file"), "name": "copy", "hidden": True}
        whole["things"][1]["picture"] = "https://example.org/cat.png"
        self.open_link(whole)
        copy = self.owner.get("decks/copy/file")
        self.assertEqual((len(whole["lessons"]), copy["lessons"], copy["hidden"]), (1, [], False))
        self.assertNotIn("picture", json.dumps(copy))

    def test_a_different_deck_of_the_same_name_needs_a_choice(self):
        packed = json.loads(self.owner.get("packed-decks/pets")["text"])
        longest = "é" * 50
        self.open_link({**packed, "name": longest})
        for name, stem in (("pets", "pets"), ("animals", "animals"), (longest, "é" * 47)):
            for number in (2, 3):
                other = {**packed, "name": name, "turns": number}
                self.assertIn("different deck", self.open_link(other, 409))
                for choice in ({"if_taken": "keep_both"}, {"if_taken": "keep_both"}, {}):
                    self.assertEqual(self.open_link(other, **choice),
                                     {"name": f"{stem} ({number})"})
        self.assertNotIn("turns", self.owner.get("decks/pets/file"))
        self.open_link({**packed, "turns": 7}, if_taken="replace")
        self.assertEqual(self.owner.get("decks/pets/file")["turns"], 7)

    def test_a_link_that_is_no_packed_deck_is_refused(self):
        packed = json.loads(self.owner.get("packed-decks/pets")["text"])
        self.assertIn("256 KiB", self.open_link({**packed, "more": "x" * (256 << 10)}, 422))
        self.assertIn("version", self.open_link({**packed, "version": 2}, 422))
        self.assertIn("will not do", self.open_link({**packed, "name": "a/b"}, 422))
        self.assertIn("if_taken", self.open_link(packed, 422, if_taken="merge"))
        for text in ("", "[]", "name,Is it?\ndog,yes", {**packed, "name": ""},
                     {**packed, "things": [1]}, {**packed, "things": packed["things"] * 2}):
            self.open_link(text, 422)
