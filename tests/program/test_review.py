"""Reviewing lessons, and withdrawing them."""

import json
import random
import time

from serving import API, NO_LIMITS, Client, Serving

WOOLLY = {"question": "Is it woolly?", "answer": "yes"}


class Review(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def exports(self):
        return [self.hunch("deck", "export", "pets").stdout, self.live_export("pets")]

    def listed(self, *flags):
        return json.loads(self.hunch("lesson", "list", "--json", *flags).stdout)["lessons"]

    def test_what_players_type_waits_for_the_owner(self):
        player = self.serve("--public")
        owner, before = self.holder(player), self.exports()
        taught = player.teach("yak")
        self.assertTrue(player.move(taught, "answer", answer="yes")["pending"])
        self.assertTrue(player.teach("cat", **WOOLLY)["pending"])
        self.assertTrue(player.teach_tree("emu", "yes")["pending"])
        self.assertEqual(self.exports(), before)
        self.assertFalse(player.knows("yak"))
        self.assertNotIn("emu", player.get("trees/animal/file"))

        pending = owner.get("lessons?status=pending")["lessons"]
        self.assertCountEqual([each["typed"] for each in pending],
                              [["yak"], ["Is it woolly?"], ["emu", "Is it emuish?"]])
        self.assertEqual({each["player"] for each in pending}, {player.get("session")["player"]})
        self.assertEqual(owner.request("POST", f"{API}/lessons/approve", {"status": "pending"}),
                         {"changed": 3})
        self.assertTrue(player.knows("yak"))
        self.assertIn("emu", player.get("trees/animal/file"))
        self.assertEqual(self.export()["cat"]["Is it woolly?"], "yes")
        for view in (player.move(taught, "answer", answer="no"), player.teach("yak"),
                     player.teach("dog"), owner.teach("gnu")):
            self.assertNotIn("pending", view)
        for _ in range(3):
            player.move(taught, "undo")
        self.assertTrue(player.move(taught, "reveal", name="something rude")["pending"])
        self.hunch("db", "check")

    def test_another_spelling_of_what_was_approved_still_waits(self):
        player = self.serve("--public")
        backwards = player.teach("YAK")
        shouted = player.teach("yak", question="IS IT WOOLLY?", answer="yes")
        alike = player.teach("yak")
        player.teach("yak", **WOOLLY)
        self.hunch("lesson", "approve", "d4")
        for view in (backwards, shouted):
            self.assertTrue(player.move(view, "answer", answer="no")["pending"])
        self.assertNotIn("pending", player.move(alike, "answer", answer="no"))
        self.hunch("lesson", "withdraw", "d3")
        self.assertEqual(self.export()["yak"]["Is it woolly?"], "yes")

        approved = [player.teach(name) for name in ("emu", "EMU")]
        self.hunch("lesson", "approve", "--status", "pending")
        for view in approved:
            self.assertNotIn("pending", player.move(view, "answer", answer="no"))

    def test_a_withdrawn_lesson_comes_back_as_the_owner_saw_it(self):
        player = self.serve("--public")
        view = player.teach("yak")
        self.hunch("lesson", "withdraw", "d1")
        player.move(view, "undo")
        player.move(view, "reveal", name="something rude")
        self.hunch("lesson", "approve", "d1")
        self.assertEqual(list(self.export())[6:], ["yak"])

    def test_review_and_learning_can_be_switched(self):
        player = self.serve("--public")
        owner, under_way = self.holder(player), player.create(deck="pets")
        self.assertTrue(owner.request("PATCH", f"{API}/settings", {"review": None})["review"])
        owner.request("PATCH", f"{API}/settings", {"reveiw": False}, 422)
        owner.request("PATCH", f"{API}/settings", {"review": False})
        self.assertNotIn("pending", player.teach("yak"))
        owner.request("PATCH", f"{API}/settings", {"learning": False})
        for view in (player.move(under_way, "reveal", name="emu"), player.teach_tree("emu", "yes")):
            self.assertEqual((view["state"], view["learning"]), ("taught", False))
        self.assertEqual([each["thing"] for each in self.listed()], ["yak"])
        owner.request("PATCH", f"{API}/settings", {"learning": True})

        bot = self.serve("--review", "on")
        self.assertTrue(bot.teach("gnu", player="ann")["pending"])
        self.assertEqual(self.listed("--player", "ann")[0]["status"], "pending")
        bot.request("PATCH", f"{API}/settings", {"review": False}, 409)
        self.assertFalse(self.serve("--no-learn").teach("elk")["learning"])

    def test_200_poisoned_lessons_are_withdrawn_exactly(self):
        vandal = self.serve("--public", "--review", "off", *NO_LIMITS)
        honest, owner = Client(self, vandal.port), self.holder(vandal)
        honest.teach("Yak", **WOOLLY)
        honest.teach("cat")
        before, chance = self.exports(), random.Random(9)
        first_views = [honest.create(deck="pets", seed=seed) for seed in range(5)]
        for number in range(200):
            name = chance.choice(["YAK", "cat", "owl", "dog", f"junk {number % 30}"])
            question = chance.choice([None, "IS IT WOOLLY", f"Is it junk {number % 7}?"])
            view = vandal.teach(name, said=chance.choice(["yes", "no", "probably"]),
                                question=question, answer="no")
            while view["state"] != "taught":
                view = vandal.move(view, "answer", answer=chance.choice(["yes", "unknown", "no"]))
        self.assertNotEqual(self.exports(), before)
        withdrawn = owner.post("lessons/withdraw", player=vandal.get("session")["player"])
        self.assertEqual(withdrawn, {"changed": 200})
        self.assertEqual(self.exports(), before)
        for seed, view in enumerate(first_views):
            self.assertEqual({**honest.create(deck="pets", seed=seed), "id": view["id"]}, view)
        self.assertIn("202 lessons", self.hunch("db", "check").stdout)

    def test_a_withdrawn_question_goes_even_if_others_have_answered_it(self):
        bot = self.serve()
        vandal = bot.teach("JUNK", player="vandal", question="Is it rude?", answer="yes")
        view = bot.move(bot.create(deck="pets", player="ann"), "reveal", name="gnu")
        bot.teach("junk", player="bo")
        while view["state"] != "taught":
            view = bot.move(view, "answer", answer="no")
        view, asked = bot.create(deck="pets", player="ann", turns=50), set()
        while view["state"] != "stumped":
            asked.add(view.get("question", {}).get("text"))
            view = bot.move(view, "answer", answer="unknown" if "question" in view else "no")
        self.assertIn("Is it rude?", asked)
        bot.move(view, "reveal", name="cat")
        self.hunch("lesson", "withdraw", "--player", "vandal")
        bot.move(vandal, "answer", answer="yes")
        self.assertNotIn("Is it rude?", self.export()["cat"])
        self.assertIn("gnu", self.export())

    def test_a_thing_is_spelt_as_its_earliest_live_lesson_has_it(self):
        player = self.serve("--review", "on")
        for name in ("yAK", "Yak"):
            player.teach(name)
        for verdict, which, spelt in (("approve", "d2", "Yak"), ("approve", "d1", "yAK"),
                                      ("withdraw", "d1", "Yak")):
            self.hunch("lesson", verdict, which)
            self.assertEqual(list(self.export())[6:], [spelt])

    def test_a_tree_grows_again_without_a_withdrawn_lesson(self):
        user = self.serve()
        user.teach_tree("junk", "no")
        user.teach_tree("cow", "no", "no")
        user.teach_tree("calf", "no", "no", "yes")
        user.teach_tree("rubbish", "no", "yes")
        whole = user.get("trees/animal/file")
        self.hunch("lesson", "withdraw", "t1")
        self.assertEqual(user.get("trees/animal/file").split("\n")[5::2],
                         ["Is it cowish?", "Is it calfish?", "calf", "cow", "tiger"])
        self.hunch("db", "check")
        self.hunch("lesson", "approve", "--tree", "animal")
        self.assertNotEqual(user.get("trees/animal/file"), whole)
        self.hunch("lesson", "approve", "t1")
        self.assertEqual(user.get("trees/animal/file"), whole)

    def test_the_command_line_chooses_by_id_player_and_period(self):
        user = self.serve()
        self.env["TZ"] = "UTC"
        for name, player in (("yak", "ann"), ("emu", "ann"), ("gnu", "bo"), ("elk", "bo")):
            user.teach(name, player=player)
        self.sql("UPDATE lesson SET given_at = 86400 * id + 50000 WHERE id < 4")
        self.assertRegex(self.hunch("lesson", "list").stdout,
                         r"d1 +1970-01-02 13:53 +live +yak in pets, from ann\n +typed: yak\n")
        self.assertEqual([each["thing"] for each in self.listed("--since", "1h")], ["elk"])
        for flags in ((), ("--since", "1970-02-30"), ("d1", "d9"), ("--player", "\udcff")):
            self.hunch("lesson", "withdraw", *flags, status=1)
        for body in ({}, {"players": "ann", "deck": "pets"}, {"player": None, "deck": "pets"}):
            user.request("POST", f"{API}/lessons/withdraw", body, 422)
        self.assertEqual(self.lessons(), 4)
        self.hunch("lesson", "withdraw", "--since", "1970-01-03 13:53", "--until", "1970-01-04")
        self.assertEqual(list(self.export())[6:], ["elk", "yak"])
        self.assertEqual(user.post("lessons/withdraw", since=int(time.time()) - 3600),
                         {"changed": 1})

    def test_the_longest_name_and_question_can_be_taught(self):
        chance = random.Random(1)
        name, question = ("".join(chance.choices("bcdfghjklmnpqrstvwxz", k=4000)) for _ in range(2))
        user = self.serve()
        for _ in range(2):
            user.teach(name, question=question + "?", answer="yes")
        self.assertIn("2 of 2", self.export()[name].values())
        self.hunch("db", "check")
