import json
from concurrent.futures import ThreadPoolExecutor

from serving import Client, Serving


class Friends(Serving):
    def setUp(self):
        super().setUp()
        self.host = self.serve("--public")
        self.guest = Client(self, self.host.port)

    def meet(self, **options):
        """The two views, once the friend has joined."""
        invited = self.host.create("friends", **options)
        joined = self.guest.post(f"invites/{invited['invite']}")
        return self.host.reload(invited), joined

    def waiting(self):
        metrics = self.holder(self.host).request("GET", "/metrics")
        return int(metrics.split("\nhunch_requests_waiting ")[1].split()[0])

    def test_two_friends_play_to_the_end(self):
        views = self.meet()
        self.assertEqual([view["state"] for view in views], ["turn", "waiting"])
        self.guest.move(views[1], "ask", 422, question=1)
        self.guest.move(views[1], "new", 422)
        for turn in range(50):
            asker, other = self.host.reload(views[turn % 2]), views[1 - turn % 2]
            number = next((each["number"] for each in asker["questions"] if each["open"]), None)
            if not number:
                break
            self.assertEqual(self.host.move(asker, "ask", question=number)["state"], "waiting")
            own = next(face for face in other["faces"] if face["name"] == other["you"])
            truth, lie = ("yes", "no") if number in own["traits"] else ("no", "yes")
            self.host.move(asker, "answer", 422, answer=truth)
            self.assertIn(other["you"], self.host.move(other, "answer", 422, answer=lie))
            self.assertEqual(self.host.move(other, "answer", answer=truth)["state"], "turn")
        [left] = [face["name"] for face in asker["faces"] if face["standing"]]
        won, lost = self.host.move(asker, "guess", face=left), self.host.reload(other)
        self.assertEqual((won["state"], won["secret"], won["wins"]["you"]),
                         ("won", other["you"], 1))
        self.assertEqual((lost["state"], lost["secret"]), ("lost", asker["you"]))

    def test_a_view_is_the_same_whatever_the_others_secret(self):
        for seat in (0, 1):
            seen, secrets = set(), set()
            for _ in range(12):
                views = self.meet()
                self.host.move(views[0], "ask", question=1)
                view = self.host.reload(views[seat])
                secrets.add(views[1 - seat]["you"])
                seen.add(json.dumps({**view, "id": None, "you": None}))
                self.assertNotIn(views[1 - seat]["id"], json.dumps(view))
            self.assertEqual(len(seen), 1)
            self.assertGreater(len(secrets), 1)
        self.assertIn("seed", self.host.create("friends", 422, seed=1))
        for path in ("candidates", "names?typed=a"):
            self.host.get(f"games/{views[0]['id']}/{path}", 422)

    def test_an_invitation_seats_one_player_who_may_come_again(self):
        invited = self.host.create("friends")
        path = f"invites/{invited['invite']}"
        self.host.move(invited, "join", 422)
        self.host.get(f"games/{invited['invite']}", 404)
        joined = self.guest.post(path)
        self.assertEqual(self.guest.post(path), joined)
        self.host.post(path, 409)
        self.host.post(path, 409, player=self.guest.get("session")["player"])
        self.holder(self.host, "--play").post(path, 422, player=self.guest.get("session")["player"])
        self.host.post("invites/0123", 404)
        self.kill(self.host)
        self.assertEqual(self.serve("--public").reload(joined), joined)

    def test_rematches_alternate_up_to_five_wins(self):
        views = self.meet(talking=True)
        for played in range(9):
            winner, loser = (self.host.reload(views[(played + seat) % 2]) for seat in (0, 1))
            self.assertEqual((winner["starts"], loser["starts"]), ("you", "opponent"))
            self.host.move(winner, "guess", 409, face=1, round=played + 2)
            won = self.host.move(winner, "guess", face=loser["you"], round=played + 1)
            self.assertEqual((won["wins"]["you"], won["series_over"]),
                             (played // 2 + 1, played == 8))
            self.assertEqual(self.host.move(winner, "new")["state"], "won")
            self.assertEqual(self.host.reload(loser)["rematch"], {"you": False, "opponent": True})
            again = self.host.move(loser, "new")
        self.assertEqual((again["state"], again["wins"]),
                         ("talk", {"you": 0, "opponent": 0, "needed": 5}))

    def test_talking_players_flip_their_own_cards(self):
        self.import_deck()
        first, second = self.meet(deck="pets", talking=True)
        self.host.move(first, "ask", 422, question=1)
        for face, down in (("owl", True), ("owl", True), ("cat", None), ("dog", True),
                           ("dog", None)):
            flipped = self.guest.move(second, "flip", face=face, down=down)
        seen = self.host.reload(first)["faces"]
        self.assertEqual({face["name"] for face in flipped["faces"] if not face["standing"]},
                         {"owl", "cat"})
        self.assertEqual([face["standing_for_opponent"] for face in seen],
                         [face["standing"] for face in flipped["faces"]])
        self.assertTrue(all(face["standing"] for face in seen))
        wrong = next(face["name"] for face in seen if face["name"] != first["you"])
        self.assertEqual(self.guest.move(second, "guess", face=wrong)["state"], "lost")
        self.host.move(first, "guess", 409, face=second["you"])

    def test_a_long_game_is_read_back_from_few_pieces(self):
        view, _ = self.meet(talking=True)
        for flip in range(300):
            view = self.host.move(view, "flip", face=flip % 23 + 1)
        [[chained]] = self.sql("SELECT last_piece - first_piece FROM game")
        self.assertLess(int(chained), 128)
        self.assertEqual(self.serve("--public").reload(view), view)

    def test_a_waiting_friend_hears_of_a_move_on_any_server(self):
        first, second = self.meet(talking=True)
        elsewhere = self.serve("--public")
        for face, mover in enumerate((self.host, elsewhere), 1):
            with ThreadPoolExecutor() as pool:
                heard = pool.submit(self.guest.get, f"games/{second['id']}?after={face + 1}")
                self.eventually(lambda: self.waiting() == 1)
                mover.move(first, "flip", face=face)
                # A wait that merely runs out would take 25 seconds.
                self.assertFalse(heard.result(15)["faces"][face - 1]["standing_for_opponent"])
        self.assertEqual(self.guest.get(f"games/{second['id']}?after=2")["revision"], 4)
        with ThreadPoolExecutor() as pool:
            ended = pool.submit(self.guest.get, f"games/{second['id']}?after=4", 204)
            self.eventually(lambda: self.waiting() == 1)
            self.host.server.terminate()
            ended.result()

    def test_moves_at_the_same_moment_on_two_servers_all_count(self):
        views, clients = self.meet(talking=True), (self.host, self.serve("--public"))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda client, view: [client.move(view, "flip", face=face)
                                                for face in range(1, 25)], clients, views))
        last = self.host.reload(views[0])
        self.assertEqual(last["revision"], 2 + 48)
        self.assertFalse(any(face["standing"] or face["standing_for_opponent"]
                             for face in last["faces"]))
