"""The reverse game, in the terminal and over HTTP, and the list of what it did not understand."""

import json
import re
from datetime import datetime, timedelta, timezone

from serving import API, NO_LIMITS, Served
from support import PATIENCE, ProgramTest, only_on_sqlite


class Conversation(ProgramTest):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def play(self, *lines, flags=("--deck", "pets", "--secret", "owl")):
        return self.hunch("ask", *flags, stdin="".join(line + "\n" for line in lines)).stdout

    def test_a_game_is_won_and_reviewed(self):
        said = self.play("does it purr", "can it fly", "is it an owl?", "n")
        self.assertRegex(said,
                         r"(?s)Does it purr\? No\..*Can it fly\? Yes\..*You got it in 3 turns")
        self.assertRegex(said, r"6  things at the start\n +1 +5  Does it purr\? No\.\n +Better: ")
        self.assertRegex(said, r"\n +2 +2  Can it fly\? Yes\.\n")
        self.assertIn("Hunch 3/20\n🟥🟩🎯\n", said)
        self.assertNotIn("\033", said)

    def test_a_number_picks_from_the_last_list(self):
        said = self.play("2", "1", "ideas", "0", "9" * 30)
        second = re.search(r" 2 (.*\?)\n", said)[1]
        self.assertRegex(said, rf" 1/20 > +{re.escape(second)} \w+\.")
        self.assertIn("Type ideas or guess first", said)
        self.assertEqual(said.count("Pick a number from 1 to"), 2)
        self.assertNotIn(" 3/20", said)

        number = re.search(r"(\d) owl\n", self.play("guess"))[1]
        self.assertIn("You got it in 1 turn!", self.play("guess", number))
        self.assertIn("You got it in 1 turn!", self.play("GUESS  the Owl"))

    def test_what_is_not_understood_uses_no_turn(self):
        said = self.play("zxqv", "is it green or big", "what is it", "guess zork", "x" * 201)
        for words in ("I did not understand", "one of those at a time", "answer yes or no",
                      'no thing called "zork"', "200 characters"):
            self.assertIn(words, said)
        self.assertNotIn(" 2/20", said)

    def test_the_limit_is_in_characters_however_wide_they_are(self):
        self.assertNotIn("200 characters", self.play("是" * 200))

    def test_a_chosen_secret_lasts_one_game(self):
        game = self.lines("ask", "--deck", "pets", "--secret", "owl", "--seed", "1")
        secrets = set()
        for _ in range(8):
            secrets.add(game.send("give_up")["secret"]["name"])
            game.send("new")
        self.assertGreater(len(secrets), 1)

    def test_ideas_stand_in_where_no_question_is_near(self):
        self.assertRegex(self.play("zxqv", "1"), r"(?s)not understand.*You could ask:.* 2/20")

    def test_a_reversed_question_never_shows_as_the_plain_one(self):
        self.assertRegex(self.play("is it not green"),
                         r'> +"is it not green" \(the opposite of "Is it green\?"\) Yes\.')

    def test_hints_giving_up_and_playing_again(self):
        said = self.play(*["hint"] * 4, "give up", "y", "quit", "never read")
        self.assertRegex(said, r"Hint: Can it fly\? Yes\.")
        self.assertIn("You have had all the hints", said)
        self.assertIn("It was an owl.", said)
        self.assertEqual(said.count("I am thinking of something from pets."), 2)
        self.assertNotIn("understand", said)

    def test_a_deck_that_knows_little_repeats_no_idea_or_hint(self):
        rows = [{"name": '"Kat"', "cells": "?,?"}, {"name": "uil", "cells": "yes,no"},
                {"name": "vis", "cells": "no,yes"}]
        deck = {"format": "hunch-deck", "version": 1, "language": "nl", "things": rows,
                "questions": [{"text": "Vliegt het?"}, {"text": "Zwemt het?"}]}
        self.hunch("deck", "import", "-", "--name", "dieren", stdin=json.dumps(deck))
        game = self.lines("ask", "--deck", "dieren", "--secret", '"Kat"')
        view = game.send("ask", text="Vliegt het?")
        self.assertEqual((view["turn"], view["ideas"]), (1, ["Zwemt het?"]))
        view = game.send("hint")
        self.assertEqual((view["reply"]["question"], view["hints_left"]), ("K…", 0))
        self.assertEqual(game.send("give_up")["review"][0]["left"], 1)

    def test_lessons_do_not_change_the_thing_of_the_day(self):
        def today():
            return self.lines("ask", "--daily").send("give_up")["secret"]["name"]

        # The day must not end during the test.
        self.env["TZ"] = "WEST+6" if datetime.now(timezone.utc).hour == 23 else "UTC"
        before = today()
        game = self.lines("play")
        for name in ("air", "music", "love", "shadow") * 4:
            game.send("new")
            game.send("reveal", name=name, question="Can you touch it?", answer="yes")
        self.assertEqual(today(), before)

    def test_the_turns_run_out(self):
        said = self.play("cat", flags=("--deck", "pets", "--secret", "owl", "--turns", 1))
        self.assertRegex(said, r"(?s)Last turn.*You are out of turns\. It was an owl\.")

    def test_bytes_that_are_no_text_are_refused(self):
        self.assertIn("not valid UTF-8", self.hunch("ask", stdin=b"caf\xe9\n").stdout)

    def test_the_thing_of_the_day_goes_by_the_local_date(self):
        # These two zones never have the same date.
        for zone, hours in (("EAST-14", 14), ("WEST+12", -12)):
            self.env["TZ"] = zone
            local = timezone(timedelta(hours=hours))
            before = datetime.now(local).date().isoformat()
            day = self.lines("ask", "--daily").view["day"]
            self.assertIn(day, (before, datetime.now(local).date().isoformat()))

    def test_flags(self):
        view = self.lines("ask", "--deck", "food", "--difficulty", "hard", "--children").view
        self.assertEqual((view["deck"], view["difficulty"], view["children"]),
                         ("food", "hard", True))
        self.hunch("ask", "--difficulty", "silly", status=2)
        self.hunch("ask", "--daily", "--secret", "owl", status=2)
        self.assertIn('"zork"', self.hunch("ask", "--secret", "zork", status=1).stderr)

    def test_json_lines(self):
        game = self.lines("ask", "--secret", "owl")
        reply = game.send("ask", text="does it have wings")["reply"]
        self.assertEqual((reply["answer"], reply["question"]), ("yes", "Does it have wings?"))
        self.assertIn("error", game.send("undo"))
        self.assertEqual(game.send("give_up")["secret"]["name"], "owl")

    def test_on_a_terminal(self):
        screen = self.screen("ask", "--deck", "pets", "--secret", "owl")
        screen.expect("1/20")
        screen.type("it fly\x01can \r")
        self.assertIn("\033[32m", screen.expect("Yes"))
        screen.expect("2/20")
        screen.type("\x03")
        screen.expect("Goodbye!")
        self.assertEqual(screen.process.wait(PATIENCE), 0)

    def test_the_report_lists_and_clears_what_was_not_understood(self):
        self.play("blorp", "Zxqv?", "zxqv", "can it fly", "frob")
        self.assertRegex(self.hunch("deck", "report", "pets").stdout,
                         r"not understood:\n +2  Zxqv\?\n +1  frob\n +1  blorp\n")
        self.hunch("deck", "report", "pets", "--clear-unheard")
        self.assertNotIn("understood", self.hunch("deck", "report", "pets").stdout)

    @only_on_sqlite
    def test_a_read_only_database_still_plays(self):
        options = self.without_privileges()
        self.db.chmod(0o444)
        said = self.hunch("ask", "--secret", "owl", stdin="zxqv\nowl\n", **options)
        self.assertRegex(said.stdout, r"(?s)I did not understand.*You got it in 1 turn!")


class Secrecy(Served):
    def test_two_secrets_with_the_same_answers_give_the_same_views(self):
        def served(secret):
            view = self.create("ask", secret=secret)
            seen = [view]
            for text in ("is it an animal", "is it a bird", "does it have zxqv legs",
                         "is it a cat or a dog", "what colour is it", "is it a piano",
                         "can it fly"):
                seen.append(self.move(view, "ask", text=text))
                seen.append(self.get(f"games/{view['id']}/candidates"))
            return [{**each, "id": None} for each in (*seen, self.reload(view))]

        self.assertEqual(served("giraffe"), served("kangaroo"))

    def test_a_player_who_only_taps_wins(self):
        self.start(*NO_LIMITS)
        wins = 0
        for seed in range(30):
            view = now = self.create("ask", seed=seed, difficulty=("easy", "hard")[seed % 2])
            while now["state"] == "ask":
                if now["ideas"] and now["turn"] < 16:
                    now = self.move(view, "ask", text=now["ideas"][seed % len(now["ideas"])])
                    continue
                offered = self.get(f"games/{view['id']}/candidates")["candidates"]
                guesses = sum("typed" not in turn for turn in now["answers"])
                self.assertGreaterEqual(len(offered), 4 - guesses)
                now = self.move(view, "guess", name=offered[0]["name"])
            wins += now["state"] == "won"
        self.assertGreaterEqual(wins, 27)

    def test_what_has_been_tried_is_not_offered_again(self):
        self.start(*NO_LIMITS)
        view = self.create("ask", deck="faces", secret="Omar")

        def offered():
            listed = self.get(f"games/{view['id']}/candidates")["candidates"]
            return [each["name"] for each in listed]

        while view["ideas"] and len(offered()) > 4:
            view = self.move(view, "ask", text=view["ideas"][0])
        for name in set(offered()) - {"Omar"}:
            self.move(view, "ask", text=f"is it {name}")
        self.assertEqual(offered(), ["Omar"])

    def test_no_view_holds_the_secret_before_the_end(self):
        self.start(*NO_LIMITS)
        for seed, deck in enumerate(("things", "animals", "food", "characters", "faces") * 3):
            view = self.create("ask", deck=deck, seed=seed)
            seen = [view, self.move(view, "ask", text="is it a zxqv")]
            while seen[-1]["ideas"] and seen[-1]["turn"] < 16:
                seen.append(self.move(view, "ask", text=seen[-1]["ideas"][0]))
                self.assertEqual(seen[-1]["turn"], seen[-2]["turn"] + 1, seen[-1]["reply"])
            seen += [self.move(view, "hint") for _ in range(3)]
            end = self.move(view, "give_up")
            name = re.escape(end["secret"]["name"])
            for text in (end["share"], *(json.dumps(each, ensure_ascii=False) for each in seen)):
                self.assertNotRegex(text, rf"(?i)\b{name}\b")

    def test_the_thing_of_the_day_is_the_same_for_everyone(self):
        def secret(day, **options):
            return self.move(self.create("ask", day=day, **options), "give_up")["secret"]["name"]

        self.assertEqual(secret("2027-01-31", seed=1),
                         secret("2027-01-31", seed=2, children=True, difficulty="hard"))
        self.assertGreater(len({secret(f"2027-02-0{day}") for day in range(1, 6)}), 1)
        self.assertNotIn("day", self.move(self.create("ask", day="today"), "new"))
        self.assertIn("2027-01-31", self.create("ask", 422, day="2027-02-30"))

    def test_a_guest_cannot_make_a_game_that_is_slow_to_replay(self):
        self.start("--public")
        self.assertEqual(self.create("ask", turns=60)["turns"], 60)
        self.assertIn("60", self.create("ask", 422, turns=61))

    def test_a_game_outlasts_its_server(self):
        view = self.move(self.create("ask", secret="owl"), "ask", text="can it fly")
        self.kill(self)
        self.start()
        self.assertEqual(self.reload(view), view)
        self.assertEqual(self.move(view, "guess", name="owl")["state"], "won")


class Unheard(Served):
    def mumble(self, *texts, deck="things"):
        view = self.create("ask", deck=deck)
        for text in texts:
            reply = self.move(view, "ask", text=text)["reply"]
            self.assertEqual(reply["answer"], "not_understood")
            self.assertNotIn("Retry-After", self.headers)

    def unheard(self, deck="things"):
        rows = json.loads(self.hunch("deck", "report", deck, "--json").stdout)["unheard"]
        return [(row["text"], row["asked"]) for row in rows]

    def test_each_deck_has_its_list_and_a_topic_shares_the_whole_decks(self):
        self.import_deck()
        self.mumble("zxqv", deck="animals")
        self.mumble("blorp", deck="pets")
        self.assertEqual(self.get("decks/things/report")["unheard"], [{"text": "zxqv", "asked": 1}])
        self.assertEqual(self.unheard("food"), [("zxqv", 1)])
        self.request("DELETE", f"{API}/decks/animals/unheard", status=204)
        self.assertEqual((self.unheard(), self.unheard("pets")), ([], [("blorp", 1)]))
        self.request("DELETE", f"{API}/decks/pets", status=204)
        self.assertEqual(self.sql("SELECT count(*) FROM unheard"), [("0",)])

    def test_a_flood_leaves_the_common_and_the_latest(self):
        common = [f"zxqv {number} blorp" for number in range(100)]
        flood = [f"blorp {number} zxqv" for number in range(150)]
        self.mumble(*common, *common)
        self.mumble(*flood)
        self.assertEqual(self.unheard(), [*((text, 2) for text in reversed(common)),
                                          *((text, 1) for text in reversed(flood[50:]))])

    def test_nothing_is_kept_while_learning_is_off(self):
        self.start("--no-learn")
        self.mumble("zxqv")
        self.assertEqual(self.unheard(), [])

    def test_a_guest_plays_on_beyond_the_limit_and_cannot_see_the_list(self):
        self.start("--public", "--player-limits", "0,0,1")
        self.mumble("zxqv", "blorp", "frob")
        self.assertEqual(self.unheard(), [("zxqv", 1)])
        self.get("decks/things/report", 401)
        self.request("DELETE", f"{API}/decks/things/unheard", status=401)

    def test_a_backup_has_the_list(self):
        self.mumble("zxqv")
        self.hunch("db", "backup", "copy.db")
        report = self.hunch("deck", "report", "things", "--json", "--db", "copy.db").stdout
        self.assertEqual(json.loads(report)["unheard"], [{"text": "zxqv", "asked": 1}])
