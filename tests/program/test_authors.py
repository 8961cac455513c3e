"""What becomes of an approved name or question when its author is withdrawn."""

import json

from serving import NO_LIMITS, Client, Serving

WOOLLY = "Is it woolly?"
HOME, AWAY = "192.0.2.1", "198.51.100.1"


class Authors(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.site = self.serve("--public", "--proxy", "127.0.0.1", *NO_LIMITS)
        self.owner, self.classmate = self.holder(self.site), self.guest(HOME)
        self.classmate.teach("cat")
        self.author = self.guest(HOME)
        self.teach_yak(self.author)
        self.hunch("lesson", "approve", "d2")
        self.eventually(lambda: self.owner.knows("yak"))

    def guest(self, address):
        client = Client(self, self.site.port, **{"X-Forwarded-For": address})
        client.name = client.get("session")["player"]
        return client

    def teach_yak(self, player):
        view = player.teach("yak", question=WOOLLY, answer="yes")
        while view["state"] != "taught":
            view = player.move(view, "answer", answer="no")

    def think_of_yak(self, player, **options):
        view = player.create(deck="pets", turns=50, **options)
        while view["state"] in ("question", "guess"):
            is_so = view["question"]["text"] == WOOLLY if view["state"] == "question" \
                else view["guess"]["name"] == "yak"
            view = player.move(view, "answer", answer="yes" if is_so else "no")
        return view

    def win(self, player):
        self.assertEqual(self.think_of_yak(player)["state"], "won")

    def withdraw(self, *players):
        for player in players:
            self.owner.post("lessons/withdraw", player=player.name)

    def restore(self, player):
        self.hunch("lesson", "approve", "--player", player.name, "--status", "withdrawn")

    def assert_deck(self, has_name, has_question=False):
        """The server, which has caught up, must play just as one that has loaded afresh."""
        table = self.export()
        self.assertEqual(("yak" in table, WOOLLY in table["cat"]), (has_name, has_question))
        self.eventually(lambda: self.site.knows("yak") == has_name)
        listed = next(deck for deck in self.owner.get("decks")["decks"] if deck["name"] == "pets")
        self.assertEqual(listed["things"], len(table))
        fresh = self.serve("--no-learn")
        self.eventually(lambda: self.chances(self.site) == self.chances(fresh))
        self.hunch("db", "check")

    def chances(self, client):
        view = client.move(client.create(deck="pets"), "answer", answer="no")
        return client.get(f"games/{view['id']}/candidates")

    def test_it_goes_if_only_its_author_played_it_and_comes_back_with_them(self):
        self.win(self.author)
        self.teach_yak(self.author)
        self.withdraw(self.author)
        self.assert_deck(False)
        self.restore(self.author)
        self.assert_deck(True, True)

    def test_the_authors_own_win_does_not_outlast_their_lesson(self):
        self.win(self.author)
        self.hunch("lesson", "withdraw", "d2")
        self.assert_deck(False)

    def test_it_stays_for_another_who_revealed_it(self):
        other = self.guest(AWAY)
        self.teach_yak(other)
        self.withdraw(self.author)
        self.assert_deck(True, True)
        self.withdraw(other)
        self.assert_deck(False)

    def test_it_stays_for_another_whose_game_was_won_on_it(self):
        other = self.guest(AWAY)
        self.win(other)
        self.withdraw(self.author)
        self.assert_deck(True)
        before = self.live_export("pets"), self.export()
        self.hunch("db", "check", "--recount")
        self.assertEqual((self.live_export("pets"), self.export()), before)
        self.withdraw(other)
        self.assert_deck(False)
        self.restore(other)
        self.assert_deck(True)
        self.restore(self.author)
        self.assert_deck(True, True)

    def test_new_cookies_on_the_authors_network_are_not_others(self):
        self.win(self.guest(HOME))
        for _ in range(2):
            self.teach_yak(self.guest(HOME))
        self.withdraw(self.author)
        self.assert_deck(False)
        self.restore(self.author)
        self.assert_deck(True, True)

    def test_a_classmate_who_was_playing_already_is_another(self):
        self.win(self.classmate)
        self.withdraw(self.author)
        self.assert_deck(True)

    def test_a_win_asks_for_no_review_and_shows_children_nothing(self):
        other = self.guest(AWAY)
        self.win(other)
        self.withdraw(self.author)
        self.win(self.owner)
        listed = self.owner.get("lessons?status=live")["lessons"]
        self.assertEqual([(each["typed"], each["unapproved"]) for each in listed],
                         [([], False)] * 3)
        self.assertEqual(self.owner.get("session")["pending"], 0)
        for player in (other, self.classmate):
            self.assertEqual(self.think_of_yak(player, children=True)["state"], "stumped")

    def test_a_game_under_way_cannot_win_a_withdrawn_name_back(self):
        other = self.guest(AWAY)
        view = other.move(self.think_of_yak(other), "undo")
        self.withdraw(self.author)
        self.assertEqual(other.move(view, "answer", answer="yes")["state"], "won")
        self.assert_deck(False)

    def test_the_workshop_removes_a_name_that_others_have_played(self):
        self.win(self.guest(AWAY))
        self.teach_yak(self.guest(AWAY))
        self.withdraw(self.author)
        self.owner.post("decks/pets/edits", edits=[{"edit": "remove_thing", "thing": "yak"}])
        self.assert_deck(False, True)
        self.restore(self.author)
        self.assert_deck(False, True)

    def test_an_export_remembers_who_keeps_what(self):
        other = self.guest(AWAY)
        self.win(other)
        self.teach_yak(self.guest(HOME))
        self.withdraw(self.author)
        exported = self.hunch("deck", "export", "pets", "--format", "json").stdout
        self.assertEqual(len(json.loads(exported)["lessons"]), 4)
        self.hunch("deck", "import", self.write("copy.json", exported), "--name", "copy")
        self.assertEqual(self.export("copy"), self.export())
        self.withdraw(other)
        self.assertNotIn("yak", self.export("copy"))
