"""The owner's report on a deck, and withdrawing the players that it lists."""

import json

from serving import API, NO_LIMITS, Client, Serving

QUESTIONS = [f"Has it trait {number}?" for number in range(16)]
# Any two things differ in half of their answers.
TRUTH = {f"thing {thing}": {text: bin(thing & place).count("1") % 2 == 0
                            for place, text in enumerate(QUESTIONS)} for thing in range(8)}
SCHOOL = "192.0.2.1"


def lesson(thing, player, won=True, lies=(), unsure=(), **fields):
    answers = [{"key": text.lower().rstrip("?"), "text": text,
                "answer": "unknown" if text in unsure else
                "yes" if is_so != (text in lies) else "no"}
               for text, is_so in TRUTH[thing].items()]
    return {"player": player, "won": won, **fields,
            "answers": [{"key": thing, "name": thing, "answers": answers}]}


def lie(player, thing="thing 1", **fields):
    return lesson(thing, player, won=False, lies=QUESTIONS, **fields)


class Report(Serving):
    def load(self, lessons):
        rows = [["name", *QUESTIONS],
                *([thing, *("yes" if is_so else "no" for is_so in row.values())]
                  for thing, row in TRUTH.items())]
        self.import_deck("plain", "\n".join(map(",".join, rows)))
        deck = self.live_export("plain")
        deck["lessons"] = [{"game": f"g{number}", "given_at": 86400 + 60 * number, **each}
                           for number, each in enumerate(lessons)]
        self.hunch("deck", "import", self.write("class.json", json.dumps(deck)))

    def report(self, deck="class"):
        return json.loads(self.hunch("deck", "report", deck, "--json").stdout)

    def listed(self):
        return [(each["players"], each["standing"]) for each in self.report()["dissenters"]]

    def test_a_deck_that_nobody_has_played(self):
        self.assertIn("No games to show yet", self.hunch("deck", "report", "faces").stdout)
        report = self.report("faces")
        self.assertEqual((report["all"], report["runs"], report["missed"], report["dissenters"]),
                         ({"games": 0, "won": 0}, [], [], []))
        self.hunch("deck", "report", "absent", status=1)

    def test_five_games_are_plotted_one_by_one_in_the_order_of_time(self):
        self.load([lesson("thing 2", "ann", won, given_at=at) for at, won in
                   ((500, True), (100, False), (200, True), (300, False), (400, True))])
        runs = self.report()["runs"]
        self.assertEqual([(run["since"], run["own"]["won"], run["recent"]["won"]) for run in runs],
                         [(100, 0, 0), (200, 1, 1), (300, 0, 1), (400, 1, 2), (500, 1, 3)])
        shown = self.hunch("deck", "report", "class").stdout
        self.assertIn("Hunch guessed 3 of 5 games (60%).", shown)
        self.assertIn(" 20% ┤" + " " * 12 + "█" * 48 + "\n", shown)
        self.assertRegex(shown, r"2 of 5 +thing 2\n")

    def test_many_games_are_plotted_in_runs(self):
        self.load([lesson("thing 2", "ann", number >= 450 or number % 2 == 0)
                   for number in range(900)])
        report = self.report()
        self.assertEqual([run["own"] for run in report["runs"]],
                         [{"games": 30, "won": 15}] * 15 + [{"games": 30, "won": 30}] * 15)
        self.assertEqual((report["earliest"]["won"], report["latest"]["won"]), (113, 225))

    def test_only_live_and_believed_lessons_make_the_plot_and_the_lists(self):
        vague, tricky, easy = QUESTIONS[3:6]
        stray = {"player": "ann", "won": True,
                 "answers": [{"key": "gone", "name": "gone", "answers": []}]}
        self.load([
            *(lesson("thing 2", "ann", number > 2, unsure=[vague]) for number in range(4)),
            *(lesson("thing 3", "bo", number > 3, lies=[tricky]) for number in range(12)),
            *(lie("liar") for _ in range(20)),
            *(lesson("thing 4", "liar", False, unsure=[easy]) for _ in range(9)),
            *(lesson("thing 5", "cy", False, unsure=[easy], status=status)
              for status in ("pending", "withdrawn") * 4),
            *(lesson("thing 6", "di", None, unsure=QUESTIONS) for _ in range(5)), stray])
        report = self.report()
        self.assertEqual(report["all"], {"games": 16, "won": 9})
        self.assertEqual(report["left_out"], {"ignored": 29, "unnoted": 5, "dormant": 1})
        self.assertEqual(report["missed"], [{"thing": "thing 2", "games": 4, "missed": 3},
                                            {"thing": "thing 3", "games": 12, "missed": 4}])
        self.assertEqual(report["unsure"],
                         [{"question": vague, "asked": 16, "unsure": 4, "disputed": 0}])
        self.assertEqual(report["disputed"],
                         [{"question": tricky, "asked": 16, "unsure": 0, "disputed": 12}])
        liar, = report["dissenters"]
        fields = "players", "games", "counted", "against", "compared"
        self.assertEqual([liar[name] for name in fields],
                         [["liar"], 29, 9, 20 * 16, 20 * 16 + 9 * 15])
        example = liar["example"]
        self.assertEqual((example["answer"], TRUTH[example["thing"]][example["question"]]),
                         ("yes", False))

    def test_the_cookies_of_one_network_are_withdrawn_without_their_classmates(self):
        cookies = [f"cookie {number}" for number in range(5)]
        self.load([*(lesson("thing 2", name, lies=QUESTIONS[:1], origin=SCHOOL)
                     for name in ("ann", "bo")),
                   *(lie(name, origin=SCHOOL) for name in cookies * 2),
                   *(lie(name, origin="elsewhere") for name in ("cy", "di"))])
        rest = [(["cy"], "ignored"), (["di"], "ignored")]
        self.assertEqual(self.listed(), [(cookies, "ignored"), *rest])
        self.assertEqual(self.report()["dissenters"][0]["trusted_neighbours"], 2)
        self.hunch("deck", "report", "class", "--withdraw", "ann", status=1)
        done = self.hunch("deck", "report", "class", "--withdraw", "cookie 3")
        self.assertEqual((done.stdout.splitlines(), done.stderr),
                         (cookies, "Withdrew 10 lessons of 5 players.\n"))
        self.assertEqual((self.listed(), self.lessons("class")), (rest, 4))
        self.hunch("db", "check")

    def test_one_odd_game_does_not_list_an_honest_player(self):
        self.load([lie("ann"), *(lesson("thing 2", "ann") for _ in range(9))])
        self.assertEqual((self.listed(), self.report()["left_out"]["ignored"]), ([], 1))

    def test_only_the_worst_fifty_are_listed(self):
        self.load([*(lie(f"liar {number}") for number in range(52)), lie("liar 51")])
        report = self.report()
        self.assertEqual((len(report["dissenters"]), report["more_dissenters"]), (50, 2))
        self.assertEqual(report["dissenters"][0]["players"], ["liar 51"])

    def test_a_players_name_cannot_drive_the_terminal(self):
        self.load([lie("\x1b[2Jliar\x07")])
        for flags in ((), ("--json",), ("--withdraw", "\x1b[2Jliar\x07")):
            shown = self.hunch("deck", "report", "class", *flags).stdout
            self.assertIn("liar", shown)
            self.assertNotRegex(shown, "[\x1b\x07]")

    def test_undoing_a_withdrawal_restores_just_what_went_and_approves_nothing(self):
        self.load([lie("liar"), lie("liar", status="withdrawn")])
        guest = self.serve("--public", "--review", "off", *NO_LIMITS)
        owner = self.holder(guest)
        for name in ("yak", "emu"):
            Client(self, guest.port).teach(name, deck="class")
        self.hunch("lesson", "approve", "d3")
        before = owner.get("lessons"), owner.get("decks/class/report")
        self.assertEqual(before[1], self.report())
        ids = [*before[1]["dissenters"][0]["lessons"], "d3", "d4"]
        self.assertEqual(owner.post("lessons/withdraw", deck="plain", ids=ids), {"changed": 0})
        self.assertEqual(owner.post("lessons/withdraw", ids=[]), {"changed": 0})
        self.assertEqual(owner.post("lessons/withdraw", deck="class", ids=ids), {"changed": 3})
        self.assertEqual(self.listed(), [])
        self.assertEqual(owner.post("lessons/restore", deck="class", ids=ids), {"changed": 3})
        self.assertEqual((owner.get("lessons"), owner.get("decks/class/report")), before)
        for body in ({}, {"ids": "d1"}, {"ids": [1]}, {"ids": None, "deck": "class"},
                     {"status": "live"}):
            owner.request("POST", f"{API}/lessons/restore", body, 422)
        self.hunch("db", "check")
