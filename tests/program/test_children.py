"""Children's games: nothing for grown-ups, and no stranger's word before the owner has seen it."""

import json

from serving import NO_LIMITS, Client, Serving

DRINKS = """\
name,grown_up,kind_of,Is it fizzy?,Is it hot?,Is it white?,Is it sweet?
beer,yes,,yes,no,no,no
lager,,beer,yes,no,no,probably not
cola,,,yes,no,no,yes
tea,no,,no,yes,no,no
milk,,,no,no,yes,no
"""
ANSWERS = {"maybe": "unknown", "probably not": "probably_not"}


def texts_in(view):
    """All that a view of the guesser shows of the deck."""
    things = [view[part]["name"] for part in ("guess", "thing", "wrong_guess") if part in view]
    return {*things, view.get("question", {}).get("text")}


class BuiltIn(Serving):
    def test_games_about_every_grown_up_thing_show_nothing_for_grown_ups(self):
        deck = json.loads(self.hunch("deck", "export", "things", "--format", "json").stdout)
        texts = [question["text"] for question in deck["questions"]]
        things = [thing for thing in deck["things"] if thing.get("grown_up")]
        barred = {thing["name"] for thing in things}
        barred |= {question["text"] for question in deck["questions"] if question.get("grown_up")}
        self.assertLessEqual({"beer", "gun", "bomb", "bra", "Does it have alcohol in it?"}, barred)
        game = self.lines("play", "--children", "--no-learn", "--seed", 1)
        for thing in things:
            cells = dict(zip(texts, thing["cells"].split(",")))
            view = game.send("new")
            while view["state"] != "stumped" and not view.get("player_won"):
                self.assertFalse(texts_in(view) & barred, thing["name"])
                cell = cells[view["question"]["text"]] if view["state"] == "question" else "no"
                view = game.send("answer", answer=ANSWERS.get(cell, cell))
            view = game.send("reveal", name=thing["name"], exact=True)
            self.assertFalse(texts_in(view) & barred, thing["name"])


class OwnDeck(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck("drinks", DRINKS)

    def start(self, *flags):
        self.guest = self.serve("--public", "--review", "off", *NO_LIMITS, *flags)
        self.child = Client(self, self.guest.port)
        self.owner = self.holder(self.guest)

    def shown_to(self, client, **options):
        """All that a whole game guesses, lists, suggests and asks, follow-ups too."""
        view, seen = client.create(deck="drinks", **options), set()
        while view["state"] != "stumped":
            seen |= texts_in(view)
            listed = client.get(f"games/{view['id']}/candidates")["candidates"]
            seen |= {each["thing"]["name"] for each in listed}
            view = client.move(view, "answer", answer="no" if "guess" in view else "unknown")
        view = client.move(client.create(deck="drinks", **options), "reveal", name="tea")
        seen |= texts_in(view)
        if view["can_undo"]:
            client.move(view, "undo")
        for typed in ("b", "beer", "beerr", "lager", "grog"):
            names = client.get(f"games/{view['id']}/names?typed={typed}")
            offered = [names.get("known"), names.get("near_miss"), *names["completions"]]
            seen |= {thing["name"] for thing in offered if thing}
        return seen

    def board(self, client, **options):
        return {face["name"] for face in client.create("who", deck="drinks", **options)["faces"]}

    def test_a_grown_up_thing_and_its_members_are_left_out(self):
        self.start()
        self.assertLessEqual({"beer", "lager", "cola"}, self.shown_to(self.child))
        shown = self.shown_to(self.child, children=True)
        self.assertEqual(shown & {"beer", "lager", "cola"}, {"cola"})
        self.assertEqual(self.board(self.child, children=True), {"cola", "tea", "milk"})
        view, before = self.child.create(deck="drinks", children=True), self.lessons("drinks")
        view = self.child.move(view, "reveal", name="beer")
        self.assertEqual((view["state"], view["learning"]), ("taught", False))
        self.assertEqual(self.lessons("drinks"), before)

    def test_a_heading_that_may_be_a_trait_is_pointed_out(self):
        table = self.write("other.csv", DRINKS.replace("grown_up", "Grown up"))
        self.assertIn("head it grown_up", self.hunch("deck", "import", table).stderr)

    def test_a_server_for_children_allows_no_other_game(self):
        self.start("--children")
        self.assertTrue(self.child.get("session")["children"])
        self.assertNotIn("beer", self.shown_to(self.child, children=False) | self.board(self.child))

    def test_the_workshop_marks_things_and_questions(self):
        self.start()
        self.owner.post("decks/drinks/edits", edits=[
            {"edit": "change_thing", "thing": "cola", "grown_up": True},
            {"edit": "change_question", "question": "is it hot", "text": "Is it hot?",
             "grown_up": True}])
        self.assertLessEqual({"cola", "Is it hot?"}, self.shown_to(self.child))
        self.assertFalse({"cola", "Is it hot?"} & self.shown_to(self.child, children=True))

    def test_anothers_words_wait_for_approval_though_review_is_off(self):
        self.start()
        words = {"grog", "Is it rude?"}
        for client in (self.guest, self.child):
            client.get("session")
        self.guest.teach("grog", "drinks", question="Is it rude?", answer="yes")
        self.assertLessEqual(words, self.shown_to(self.child))
        self.assertLessEqual(words, self.shown_to(self.guest, children=True))
        self.assertFalse(words & self.shown_to(self.child, children=True))
        lesson, = (each for each in self.owner.get("lessons")["lessons"] if each["typed"])
        self.assertTrue(lesson["unapproved"])
        self.assertEqual(self.owner.post("lessons/approve", id=lesson["id"])["changed"], 1)
        self.assertLessEqual(words, self.shown_to(self.child, children=True))
        self.hunch("db", "check")

    def test_typing_part_of_anothers_name_does_not_bring_it_out(self):
        self.start()
        self.guest.get("session")
        self.guest.teach("grog (rude)", "drinks")
        view = self.child.create(deck="drinks", children=True)
        self.assertEqual(self.child.move(view, "reveal", name="grog")["thing"]["name"], "grog")

    def test_a_game_from_before_the_server_was_for_children_is_covered(self):
        self.start()
        view = self.child.create(deck="drinks")
        self.start("--children")
        self.assertNotIn("known", self.child.get(f"games/{view['id']}/names?typed=beer"))

    def test_members_stay_out_when_their_kind_is_removed(self):
        self.start()
        self.owner.post("decks/drinks/edits", edits=[{"edit": "remove_thing", "thing": "beer"}])
        self.assertNotIn("lager", self.board(self.child, children=True))

    def test_an_approval_does_not_pass_to_other_words(self):
        self.start()
        self.guest.get("session")
        view = self.guest.teach("juice", "drinks")
        self.owner.post("lessons/approve", deck="drinks")
        view = self.guest.move(view, "answer", answer="no")
        self.assertFalse(self.owner.get("lessons")["lessons"][0]["unapproved"])
        view = self.guest.move(self.guest.move(view, "undo"), "undo")
        self.guest.move(view, "reveal", name="grog")
        self.assertNotIn("grog", self.shown_to(self.child, children=True))

    def test_a_tree_keeps_anothers_words_back_too(self):
        self.start()
        self.guest.get("session")
        self.guest.teach_tree("grog", "no")

        def sees_it():
            view = self.child.move(self.child.create("tree", children=True), "answer", answer="no")
            drawn = json.dumps(self.child.get("trees/animal?children=true"))
            self.assertEqual("grog" in drawn, "grog" in json.dumps(view))
            return "grog" in drawn
        self.assertFalse(sees_it())
        self.owner.post("lessons/approve", tree="animal")
        self.assertTrue(sees_it())
