"""Guess Who with a code: two games that agree, though nothing passes between them."""

import json

from serving import Served
from support import PHOTO


def names(view):
    return [face["name"] for face in view["faces"]]


class Code(Served):
    def begin(self, side="sun", code="4711", **options):
        return self.move(self.create("code", code=code, side=side, **options), "start")

    def next_round(self, view):
        self.move(view, "guessed", right=True)
        return self.move(self.move(view, "new"), "start")

    def deal(self, **options):
        view = self.begin(**options)
        return names(view), view["questions"], view["you"], view["signs"]

    def add_crowd(self, name, size, **each):
        """Things that seven questions tell apart, of which the first and last are for adults."""
        things = [{"name": f"Zorb {number}", "grown_up": number in (0, size - 1),
                   "cells": ",".join(f"{number:07b}1"), **(each if number % 2 else {})}
                  for number in range(size)]
        questions = [{"text": f"Is bit {bit} set?", "grown_up": bit == 7} for bit in range(8)]
        self.post("decks", 201, name=name, text=json.dumps(
            {"format": "hunch-deck", "version": 1, "questions": questions, "things": things}))

    def test_a_code_deals_the_same_in_every_release(self):
        """Two devices may run different releases."""
        self.add_crowd("crowd", 100)
        sun, moon = (self.begin(side, deck="crowd", faces=4) for side in ("sun", "moon"))
        self.assertEqual([names(sun), sun["signs"], sun["you"], moon["you"],
                          self.next_round(sun)["you"]],
                         [["Zorb 45", "Zorb 55", "Zorb 68", "Zorb 96"], ["🔥", "🔥", "📚"],
                          "Zorb 96", "Zorb 68", "Zorb 55"])

    def test_the_two_get_one_board_and_different_secrets_in_every_round(self):
        self.add_crowd("pair", 4)
        for deck in ("pair", "faces", "animals"):
            views = [self.begin(side, deck=deck) for side in ("sun", "moon")]
            for _ in range(6):
                sun, moon = views
                self.assertEqual((sun["faces"], sun["signs"]), (moon["faces"], moon["signs"]))
                self.assertNotEqual(sun["you"], moon["you"])
                self.assertNotEqual(sun["starts"], moon["starts"])
                views = [self.next_round(view) for view in views]
                for before, after in zip((sun, moon), views):
                    self.assertEqual(names(before), names(after))
                    for field in ("you", "starts", "signs"):
                        self.assertNotEqual(before[field], after[field])

    def test_case_spaces_and_accents_do_not_matter(self):
        usual = self.deal(code="grosse ecole 7")
        for code in ("GROSSEECOLE7", " Große  École\u00a07 ", "grosse e\u0301cole ７"):
            self.assertEqual(self.deal(code=code), usual)
        self.assertNotEqual(self.deal(code="grosse ecole 8")[3], usual[3])

    def test_lessons_photos_and_the_childrens_switch_change_nothing(self):
        for size in (12, 100):
            plain, pictured = f"plain{size}", f"pictured{size}"
            self.add_crowd(plain, size)
            self.add_crowd(pictured, size, picture=PHOTO)
            usual = self.deal(deck=plain)
            self.assertNotIn("Zorb 0", usual[0])
            self.assertEqual(len(usual[1]), 7)
            self.assertEqual(self.deal(deck=plain, children=True), usual)
            self.assertEqual(self.deal(deck=pictured), usual)
            for face in self.begin(deck=pictured)["faces"]:
                self.assertEqual("picture" in face, int(face["name"].split()[1]) % 2 == 1)
            self.teach("yak", deck=plain, question="Is it woolly?", answer="yes")
            self.teach("Zorb 3", deck=plain, said="yes")
            self.assertEqual(self.deal(deck=plain), usual)
            self.post(f"decks/{plain}/edits", edits=[
                {"edit": "change_thing", "thing": "zorb 3", "description": "Round"}])
            self.assertEqual(self.deal(deck=plain), usual)

    def test_each_device_ends_its_own_round(self):
        waiting = self.create("code", code="4711", side="sun")
        self.assertEqual((waiting["state"], "you" in waiting), ("compare", False))
        self.assertIn("start", self.move(waiting, "guess", 422, face=1))
        sun, moon = self.move(waiting, "start"), self.begin("moon")
        self.assertNotIn("secret", sun)
        self.assertFalse(self.move(sun, "flip", face=2)["faces"][1]["standing"])
        for refused in ("new", "undo", "guessed", "hint"):
            self.move(sun, refused, 422)
        won = self.move(sun, "guess", face=moon["you"])
        lost = self.move(moon, "guessed", right=True)
        self.assertEqual((won["state"], won["secret"], lost["state"], lost["secret"]),
                         ("won", moon["you"], "lost", sun["you"]))
        self.move(sun, "guess", 409, face=1)
        self.move(sun, "new", round=1)
        self.move(sun, "start", 409, round=1)
        sun = self.move(sun, "start")
        self.assertTrue(sun["faces"][1]["standing"])
        lost = self.move(sun, "guess", face=sun["you"])
        self.assertEqual((lost["state"], lost["wins"]), ("lost", {"you": 1, "opponent": 1}))
        self.kill(self)
        self.start()
        self.assertEqual(self.reload(lost), lost)

    def test_bad_options_are_named(self):
        for word, options in (
                ("code", {"side": "sun"}), ("code", {"side": "sun", "code": "  "}),
                ("code", {"side": "sun", "code": 7}), ("side", {"code": "7"}),
                ("100 bytes", {"side": "sun", "code": "7" * 101}),
                ("seed", {"side": "sun", "code": "7", "seed": 1})):
            self.assertIn(word, self.create("code", 422, **options))
