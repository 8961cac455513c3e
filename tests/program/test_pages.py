"""What keeps a large deck cheap in the workshop."""

import random

from serving import Served


def table(things, questions, seed=1):
    chance = random.Random(seed)
    rows = [["name", *(f"Trait {number}?" for number in range(questions))]]
    rows += ([f"item {number}", *chance.choices("ynn", k=questions)] for number in range(things))
    return "\n".join(map(",".join, rows))


def names(deck):
    return [thing["name"] for thing in deck["things"]]


def span(first, found, total):
    return {"first": first, "found": found, "total": total}


class Pages(Served):
    def setUp(self):
        super().setUp()
        self.post("decks", 201, name="wide", text=table(150, 70))
        self.whole = self.get("decks/wide")

    def assert_shows(self, page, things, questions):
        """The page has just these rows and columns of the whole deck."""
        self.assertNotIn("findings", page)
        self.assertEqual(page["questions"], [self.whole["questions"][each] for each in questions])
        expected = []
        for thing in (self.whole["things"][each] for each in things):
            cells = thing["cells"].split(",")
            expected.append({**thing, "cells": ",".join(cells[each] for each in questions)})
        self.assertEqual(page["things"], expected)

    def test_without_a_query_the_deck_is_whole(self):
        self.assertNotIn("page", self.whole)
        self.assertEqual((len(self.whole["things"]), len(self.whole["questions"])), (150, 70))
        self.assertEqual(self.get("decks/wide/findings"), self.whole["findings"])
        self.get("decks/absent/findings", 404)

    def test_a_page_is_cut_from_the_whole(self):
        for query, things, questions in (
                ("things=0", range(64), range(30)),
                ("things=64&questions=30", range(64, 128), range(30, 60)),
                ("things=128&questions=60", range(128, 150), range(60, 70))):
            with self.subTest(query):
                page = self.get(f"decks/wide?{query}")
                self.assert_shows(page, things, questions)
                self.assertEqual(page["page"], {"things": span(things[0], 150, 150),
                                                "questions": span(questions[0], 70, 70)})

    def test_an_offset_beyond_the_end_gives_the_last_page(self):
        self.assertEqual(self.get("decks/wide?things=9999&questions=9999"),
                         self.get("decks/wide?things=128&questions=60"))

    def test_a_search_is_paged_among_what_it_finds(self):
        page = self.get("decks/wide?things=0&find_thing=ITEM%2014&find_question=trait%206")
        self.assert_shows(page, [14, *range(140, 150)], [6, *range(60, 70)])
        self.assertEqual(page["page"], {"things": span(0, 11, 150), "questions": span(0, 11, 70)})
        with_a_one = [number for number in range(150) if "1" in str(number)]
        page = self.get("decks/wide?things=64&find_thing=1")
        self.assert_shows(page, with_a_one[64:], range(30))
        self.assertEqual(page["page"]["things"], span(64, len(with_a_one), 150))

    def test_any_one_parameter_asks_for_a_page(self):
        for query in ("questions=0", "find_thing=item", "find_question="):
            with self.subTest(query):
                self.assertEqual(self.get(f"decks/wide?{query}"), self.get("decks/wide?things=0"))

    def test_a_bad_offset_is_refused_before_any_edit(self):
        for query in ("things=-1", "questions=two", "things=" + "9" * 30):
            with self.subTest(query):
                self.assertIn("whole number", self.get(f"decks/wide?{query}", 422))
                self.post(f"decks/wide/edits?{query}", 422,
                          edits=[{"edit": "add_thing", "name": "kite"}])
        self.assertEqual(self.get("decks/wide"), self.whole)

    def test_a_search_ignores_case_in_any_script(self):
        self.post("decks/wide/edits", edits=[{"edit": "add_thing", "name": "Éclair"}])
        self.assertEqual(names(self.get("decks/wide?find_thing=%C3%A9CL")), ["Éclair"])
        self.assertEqual(names(self.get("decks/wide?find_thing=%FF")), [])

    def test_a_page_has_what_was_taught(self):
        self.teach("yak", "wide", question="Is it woolly?", answer="yes")
        self.whole = self.get("decks/wide")
        page = self.get("decks/wide?things=128&questions=60")
        self.assert_shows(page, range(128, 151), range(60, 71))
        self.assertEqual(page["things"][-1]["cells"].split(",")[-1], "yes")
        self.assertEqual(self.get("decks/wide/findings"), self.whole["findings"])

    def test_a_search_may_find_nothing(self):
        page = self.get("decks/wide?things=64&find_thing=zebra")
        self.assert_shows(page, [], range(30))
        self.assertEqual(page["page"]["things"], span(0, 0, 150))
        self.assert_shows(self.get("decks/wide?things=0&find_question=zebra"), range(64), [])

    def test_an_edit_answers_with_the_page_and_takes_a_kind_by_key_or_name(self):
        general, first, second = (self.whole["things"][each]["key"] for each in (0, 148, 149))
        query = "?things=128&questions=60"
        page = self.post(f"decks/wide/edits{query}", edits=[
            {"edit": "change_thing", "thing": general, "name": "gadget"},
            {"edit": "change_thing", "thing": first, "kind_of": general},
            {"edit": "change_thing", "thing": second, "kind_of": "gadget"},
            {"edit": "set_cell", "thing": second, "question": self.whole["questions"][69]["key"],
             "cell": "maybe"}])
        self.assertEqual([(thing.get("kind_of"), thing.get("kind_name"))
                          for thing in page["things"][-3:]],
                         [(None, None), (general, "gadget"), (general, "gadget")])
        self.assertEqual(page["things"][-1]["cells"].split(",")[9], "maybe")
        self.assertEqual(page, {**self.get(f"decks/wide{query}"), "notes": []})

    def test_a_deck_beyond_6000_things_comes_only_in_pages(self):
        self.post("decks", 201, name="long", text=table(6001, 3))
        self.assertEqual(self.get("decks/long"), self.get("decks/long?things=0"))
        edited = self.post("decks/long/edits", edits=[{"edit": "add_thing", "name": "kite"}])
        self.assertEqual(edited["page"]["things"], span(0, 6002, 6002))
        self.assertEqual(names(self.get("decks/long?things=0&find_thing=kite")), ["kite"])
