"""What keeps a large deck cheap in the workshop."""

import random

from serving import Served, Serving
from support import only_on_sqlite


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


class Edits(Serving):
    @only_on_sqlite
    def test_an_edit_writes_a_small_part_of_the_deck(self):
        size_before = self.db.stat().st_size
        self.import_deck("big", table(3000, 100))
        deck_bytes = self.db.stat().st_size - size_before
        owner = self.serve()
        page = owner.get("decks/big?things=1500&questions=50")
        thing, question = page["things"][0]["key"], page["questions"][0]["key"]
        log = self.folder / "hunch.db-wal"
        for edit in ({"edit": "set_cell", "thing": thing, "question": question, "cell": "maybe"},
                     {"edit": "change_thing", "thing": thing, "description": "A small one"},
                     {"edit": "change_question", "question": question, "text": "Is it shiny?"},
                     {"edit": "add_thing", "name": "kite"},
                     {"edit": "remove_thing", "thing": "item 0"},
                     {"edit": "add_question", "text": "Is it new?"},
                     {"edit": "remove_question", "question": "trait 0"}):
            with self.subTest(edit["edit"]):
                self.eventually(lambda: self.sql("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] == "0")
                owner.post("decks/big/edits?things=0", edits=[edit])
                self.assertIn(log.stat().st_size, range(1, deck_bytes // 5))
        self.assertEqual(self.export("big")[page["things"][0]["name"]]["Is it shiny?"], "maybe")
        self.hunch("db", "check")

    def test_an_edited_deck_plays_as_a_fresh_import_of_it_does(self):
        # Large enough to be prepared, and narrower than its columns are long.
        self.import_deck("big", table(1010, 200))
        self.serve().post("decks/big/edits?things=0", edits=[
            *({"edit": "remove_thing", "thing": f"item {number}"} for number in (0, 7, 500, 1009)),
            {"edit": "remove_question", "question": "trait 3"},
            {"edit": "add_thing", "name": "kite", "cell": "2 of 3"},
            {"edit": "set_cell", "thing": "kite", "question": "trait 0", "cell": "yes"}])
        exported = self.hunch("deck", "export", "big", "--format", "json").stdout
        self.hunch("deck", "import", self.write("fresh.json", exported))

        def play(deck):
            game = self.lines("play", "--deck", deck, "--seed", 1)
            views = [game.send("answer", answer=answer) for answer in ("yes", "no") * 4]
            self.assertEqual(game.close(), 0)
            return [{**view, "deck": None} for view in views]

        self.assertEqual([play("big"), play("big")], [play("fresh")] * 2)

    def test_a_base_whose_rows_and_columns_disagree_is_damaged(self):
        for damage in ("UPDATE deck SET width = 4", "UPDATE deck SET width = -1",
                       "UPDATE base_question SET cells = substr(cells, 1, 2)",
                       "UPDATE base_thing SET usual = 'perhaps so'"):
            with self.subTest(damage):
                self.hunch("deck", "import", self.write("small.csv", table(5, 3)), "--replace")
                self.sql(damage)
                self.assertIn("damaged", self.hunch("deck", "export", "small", status=1).stderr)

    def test_lists_of_edits_leave_what_a_plain_table_would(self):
        self.import_deck("mixed", table(12, 8))
        owner = self.serve()

        def read():
            deck = owner.get("decks/mixed")
            return ([each["key"] for each in deck["questions"]],
                    [(each["key"], each["cells"].split(",")) for each in deck["things"]])

        questions, rows = read()
        chance = random.Random(1)
        # So few that a key is often removed and added again in one list.
        all_things, all_questions = [key for key, _ in rows], list(questions)
        texts = {each["key"]: each["text"] for each in owner.get("decks/mixed")["questions"]}

        def make_edit():
            thing, question = chance.choice(all_things), chance.choice(all_questions)
            cell, cells = chance.choice(["yes", "no", "?", "2 of 3"]), dict(rows).get(thing)
            if cells is None:
                rows.append((thing, [cell] * len(questions)))
                return {"edit": "add_thing", "name": thing, "cell": cell}
            if question not in questions:
                questions.append(question)
                for _, each in rows:
                    each.append(cell)
                return {"edit": "add_question", "text": texts[question], "cell": cell}
            column, roll = questions.index(question), chance.random()
            if roll < 0.2:
                rows.remove((thing, cells))
                return {"edit": "remove_thing", "thing": thing}
            if roll < 0.4 and len(questions) > 1:
                for each in (questions, *(each for _, each in rows)):
                    del each[column]
                return {"edit": "remove_question", "question": question}
            cells[column] = cell
            return {"edit": "set_cell", "thing": thing, "question": question, "cell": cell}

        for size in (1, 1, 2, 5, 30) * 12:
            edits = [make_edit() for _ in range(size)]
            owner.post("decks/mixed/edits?things=0", edits=edits)
            self.assertEqual(read(), (questions, rows), edits)
        self.hunch("db", "check")

    def test_a_refused_list_writes_nothing(self):
        self.import_deck("small", table(5, 3))
        owner = self.serve()
        before = owner.get("decks/small")
        owner.post("decks/small/edits", 422, edits=[
            {"edit": "remove_thing", "thing": "item 0"},
            {"edit": "change_thing", "thing": "item 4", "picture": "data:image/png;base64,AAAA"}])
        self.assertEqual(owner.get("decks/small"), before)
