import gzip
import json
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from serving import GAMES, Served
from support import PATIENCE, ROOT


class Decks(Served):
    def edit(self, *edits, status=200):
        return self.request("POST", "/api/v1/decks/pets/edits", {"edits": edits}, status)

    def test_edits_are_all_made_or_none(self):
        self.import_deck()
        before = self.export()
        swim = {"edit": "set_cell", "thing": "cat", "question": "does it swim", "cell": "maybe"}
        for fault, status in (({"edit": "add_thing", "name": "OWL"}, 409),
                              ({**swim, "thing": "yak"}, 404), ({**swim, "cell": "perhaps"}, 422),
                              ({"edit": "add_photo", "file": "owl.png", "picture": "data:,x"}, 422),
                              ({"edit": "set_language", "language": "x"}, 422), ({}, 422)):
            self.edit(swim, fault, status=status)
            self.assertEqual(self.export(), before)
        self.edit(swim, {"edit": "remove_thing", "thing": "owl"})
        del before["owl"]
        before["cat"]["Does it swim?"] = "maybe"
        self.assertEqual(self.export(), before)

    def test_renaming_keeps_lessons_and_frees_the_name(self):
        self.import_deck()
        self.teach("cat")
        learned = self.export()["cat"]
        self.edit({"edit": "change_thing", "thing": "cat", "name": "kitten"},
                  {"edit": "add_thing", "name": "cat"})
        rows = self.export()
        self.assertEqual((rows["kitten"], set(rows["cat"].values())), (learned, {"no"}))

    def test_what_was_taught_can_be_edited_and_removed_for_good(self):
        self.import_deck()
        self.teach("yak", question="Is it woolly?", answer="yes")
        self.teach("emu")
        deck = self.edit({"edit": "change_thing", "thing": "yak", "name": "Yak"},
                         {"edit": "remove_thing", "thing": "emu"})
        self.assertEqual([thing["name"] for thing in deck["things"]][6:], ["Yak"])
        self.assertEqual(self.export()["Yak"]["Is it woolly?"], "yes")
        self.edit({"edit": "remove_question", "question": "is it woolly"})
        self.assertNotIn("Is it woolly?", self.export()["Yak"])
        self.assertEqual(self.lessons(), 1)


class Games(Served):
    def test_http_plays_the_same_game_as_json(self):
        served = self.create(seed=3, learn=False)
        piped = self.lines("play", "--seed", 3, "--no-learn")
        for revision, answer in enumerate(["no", "yes", "probably", "no", "unknown"], 2):
            served = self.move(served, "answer", answer=answer)
            self.assertEqual(served, {**piped.send("answer", answer=answer), "game": "guess",
                                      "id": served["id"], "revision": revision})

    def test_games_survive_a_kill(self):
        views = [self.move(self.create(), "answer", answer="no"),
                 self.move(self.create("tree"), "answer", answer="no"),
                 self.move(self.move(self.create("who"), "pick"), "ask", question=1)]
        self.server.kill()
        self.server.communicate()
        self.start()
        for view in views:
            self.assertRegex(view["id"], "^[0-9a-f]{32}$")
            self.assertEqual(self.request("GET", f"{GAMES}/{view['id']}"), view)
            self.assertNotRegex(json.dumps(view), "seed|secret")
        self.assertEqual(self.move(views[0], "undo")["turn"], 1)

    def test_a_retried_move_counts_once(self):
        view = self.create()
        with ThreadPoolExecutor(8) as pool:
            statuses = pool.map(lambda _: self.move(view, "answer", None, answer="no", revision=1),
                                range(8))
        self.assertEqual(sorted(statuses), [200] + [409] * 7)
        self.assertEqual(self.move(view, "new", revision=2)["id"], view["id"])

    def test_two_servers_share_a_game(self):
        view, first_port = self.move(self.create(), "answer", answer="no"), self.port
        self.start()
        self.move(view, "answer", answer="yes")
        self.port = first_port
        self.assertEqual(self.move(view, "answer", answer="no")["turn"], 4)

    def test_an_earlier_answer_can_be_changed(self):
        view = self.create()
        while view["state"] == "question":
            view = self.move(view, "answer", answer="no")
        guess, turn = view["guess"], view["turn"]
        self.move(view, "answer", answer="no")
        changed = self.move(view, "change", turn=1, answer="yes")
        self.assertEqual([entry["answer"] for entry in changed["answers"]],
                         ["yes"] + ["no"] * (turn - 1))
        self.move(view, "change", 422, turn=turn + 1, answer="yes")
        self.move(view, "change", 422, turn=turn, answer="probably")
        won = self.move(view, "change", turn=turn, answer="yes")
        self.assertEqual((won["state"], won["thing"], self.lessons("things")), ("won", guess, 1))

    def test_a_game_outlives_a_new_base(self):
        self.import_deck()
        view = self.move(self.create(deck="pets"), "answer", answer="no")
        self.hunch("deck", "import", "-", "--name", "pets", "--replace",
                   stdin="name,Odd?\na,y\nb,n")
        self.create(deck="pets")  # A game under way may lag by a second, until another starts.
        self.assertEqual(self.request("GET", f"{GAMES}/{view['id']}")["question"], view["question"])
        self.assertEqual(self.move(view, "answer", answer="no")["question"], {"text": "Odd?"})

    def test_a_taught_thing_is_known_to_other_games_at_once(self):
        teacher, other = self.create(), self.create()
        self.move(teacher, "reveal", name="zorilla")
        self.assertIn("known", self.request("GET", f"{GAMES}/{other['id']}/names?typed=zorilla"))
        self.move(teacher, "undo")
        self.assertNotIn("known", self.request("GET", f"{GAMES}/{other['id']}/names?typed=zorilla"))

    def test_an_abandoned_game_expires(self):
        view, alive = self.create(), self.move(self.create(), "answer", answer="no")
        alive = self.move(self.move(alive, "new"), "answer", answer="no")
        self.sql(f"UPDATE game SET moved_at = moved_at - 8 * 24 * 3600 WHERE id = '{view['id']}'")
        self.assertIn("7 days", self.move(view, "undo", 404))
        self.start()
        self.assertEqual(self.request("GET", f"{GAMES}/{alive['id']}"), alive)
        self.eventually(lambda: self.sql("SELECT id FROM game") == [(alive["id"],)])
        self.assertEqual(self.sql("SELECT count(*) FROM game_piece"), [("2",)])

    def test_two_lessons_at_one_leaf_are_both_kept(self):
        views = [self.create("tree") for _ in range(2)]
        for view in views * 2:
            self.move(view, "answer", answer="no")
        self.move(views[0], "teach", 422, name=" ", question="Is it odd?", answer="yes")
        for view, name in zip(views, ("cow", "pig")):
            self.move(view, "teach", name=name, question=f"is it a {name}", answer="yes")
        self.assertEqual(self.request("GET", "/api/v1/trees/animal/file").split("\n")[5::2],
                         ["Is it a cow?", "cow", "Is it a pig?", "pig", "tiger"])

    def test_the_deepest_tree_and_an_awkward_name(self):
        path = "/api/v1/trees/%22a%22%3B%20b"
        self.request("PUT", f"{path}/file", "Q:q\n" * 10_000 + "A:a\n" * 10_001)
        self.assertEqual(len(self.request("GET", path)["nodes"]), 20_001)
        self.request("GET", f"{path}/file")
        self.assertTrue(self.headers["Content-Disposition"].endswith("''%22a%22%3B%20b.txt"))
        self.request("PUT", "/api/v1/trees/a%0D%0Ab/file", "A:a", 422)

    def test_an_unknown_field_is_told_of_and_not_refused(self):
        view = self.create(deck="faces", turn=5, opponent="easy")
        self.assertEqual(view["warnings"], [
            'the field "turn" is unknown here, and was ignored; did you mean "turns"?',
            'the field "opponent" is unknown here, and was ignored'])
        self.assertIn('"hint"', self.move(view, "answer", answer="no", hint=1)["warnings"][0])
        self.assertNotIn("warnings", self.move(view, "answer", answer="no"))
        edit = {"edit": "add_thing", "name": "Zed", "emojy": "x"}
        self.assertIn('"emoji"?', self.post("decks/faces/edits", edits=[edit])["warnings"][0])

    def test_every_documented_field_is_known(self):
        document = self.get("openapi.json")

        def resolved(schema):
            name = schema.get("$ref", "").rpartition("/")[2]
            return document["components"]["schemas"].get(name, schema)

        def fields(schema):
            schema = resolved(schema)
            parts = [part for kind in ("oneOf", "anyOf", "allOf") for part in schema.get(kind, [])]
            return set(schema.get("properties", ())).union(*map(fields, parts))

        game = self.create(deck="faces")["id"]
        for path in ("games", "games/{id}/moves", "decks", "decks/{name}/edits", "packed-decks"):
            content = document["paths"][f"/api/v1/{path}"]["post"]["requestBody"]["content"]
            body = dict.fromkeys({"odd", *fields(content["application/json"]["schema"])}, 0)
            if "edits" in body:
                body["edits"] = [dict.fromkeys(fields({"$ref": "Edit"}), 0)]
            sent = Request(
                f"{self.address}/api/v1/{path.format(id=game, name='faces')}",
                json.dumps(body).encode())
            with self.assertRaises(HTTPError) as refusal:
                build_opener(ProxyHandler({})).open(sent)
            with refusal.exception as reply:
                self.assertEqual([each.split('"')[1] for each in json.load(reply)["warnings"]],
                                 ["odd"], path)

    def test_the_example_bot_plays_a_game(self):
        for bot in (ROOT / "examples/bot.py", *ROOT.glob("tests/releases/*/examples/bot.py")):
            self.hunch("deck", "remove", "things")
            said = self.hunch(bot, self.address, program=sys.executable,
                              stdin="undo\n" + "n\n" * 30).stdout
            self.assertRegex(said, "(?s)nothing to undo.*I will remember")

    def test_the_curl_walkthrough_plays_a_game(self):
        script = re.search(r"```sh\n(API=.*?)```", (ROOT / "docs/http.md").read_text(), re.S)[1]
        self.hunch("-e", program="bash",
                   stdin=script.replace("http://127.0.0.1:8020", self.address))
        self.assertIn("zorilla", self.export("things"))


class Guards(Served):
    def half_sent(self, view):
        """A move whose body has not all arrived, and the rest of that body."""
        link = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        self.addCleanup(link.close)
        body = b'{"move": "answer", "answer": "no"}'
        link.sendall(f"POST {GAMES}/{view['id']}/moves HTTP/1.1\r\nHost: localhost\r\n"
                     f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n".encode())
        self.assertIn(b"100 Continue", link.recv(4096))
        link.sendall(body[:9])
        return link, body[9:]

    def test_bad_requests_get_their_status_and_harm_nothing(self):
        view = self.create()
        moves = f"{GAMES}/{view['id']}/moves"
        for method, path, body, status in (
            ("POST", moves, "{", 400), ("POST", moves, "[]", 400), ("POST", moves, b"\xff", 400),
            ("POST", moves, "[" * 60_000, 400), ("POST", moves, {"move": "dance"}, 422),
            ("POST", moves, {"move": "undo", "revision": "1"}, 422),
            ("POST", moves, " " * 2_000_000, 413), ("POST", moves, iter([b" " * 50_000] * 9), 413),
            ("POST", GAMES, {"game": "chess"}, 422),
            ("POST", GAMES, {"game": "guess", "turns": 0}, 422),
            ("POST", GAMES, {"game": "who", "deck": "none"}, 404), ("GET", f"{GAMES}/1", None, 404),
            ("GET", "/app/../CMakeLists.txt", None, 404), ("GET", "/%ff", None, 404),
            ("GET", f"{GAMES}/{view['id']}/names?typed=%ff", None, 422), ("PUT", moves, "{}", 405),
        ):
            self.assertTrue(self.request(method, path, body, status))
        self.assertEqual(self.headers["Allow"], "POST")
        self.assertEqual(self.request("GET", f"{GAMES}/{view['id']}"), view)

    def test_an_oversize_upload_gets_its_message(self):
        self.assertIn("32 MiB", self.request("POST", "/api/v1/decks", bytes(100 << 20), 413))
        self.assertIn("64 KiB", self.request("POST", GAMES, bytes(100_000), 413))

    def test_assets_are_compressed_and_cached(self):
        script = re.search(r'src="(app/main.js\?v=\w+)"', self.request("GET", "/"))[1]
        self.assertEqual(self.headers["Cache-Control"], "no-cache")
        self.request("GET", "/", status=304, **{"If-None-Match": self.headers["ETag"]})
        asked = Request(f"{self.address}/{script}", headers={"Accept-Encoding": "br, gzip"})
        with build_opener(ProxyHandler({})).open(asked) as reply:
            self.assertIn("immutable", reply.headers["Cache-Control"])
            self.assertEqual(gzip.decompress(reply.read()).decode(),
                             self.request("GET", f"/{script}", **{"Accept-Encoding": "gzip;q=0"}))

    def test_another_apps_cookie_hides_none_of_ours(self):
        self.start("--public")
        player = self.get("session")["player"]
        own = f"hunch_player={self.cookies['hunch_player'].value}"
        for odd in ('prefs={"a": "b c"}', 'quote="open', "bare", "a=b,c\\d", "not_hunch_player=1"):
            for cookies in (f"{odd}; {own}", f"{own};{odd}"):
                self.assertEqual(self.request("GET", "/api/v1/session", Cookie=cookies)["player"],
                                 player)

    def test_other_sites_cannot_drive_it(self):
        for headers in ({"Host": "other.test"}, {"Host": "127.0.0.1.other.test"},
                        {"Origin": "null"},
                        {"Origin": "http://other.test"}, {"Origin": "http://127.0.0.1:1"}):
            self.request("POST", GAMES, {"game": "guess"}, 403, **headers)
        self.request("POST", GAMES, {"game": "guess"}, 201, Origin=self.address)
        self.request("GET", "/healthz", Host=f"localhost:{self.port}")
        self.assertIn("default-src 'none'; script-src 'self';",
                      self.headers["Content-Security-Policy"])
        self.start("--allow-host", "one.test,two.test")
        self.request("GET", "/healthz", Host="TWO.test:80")
        self.request("GET", "/healthz", status=403, Host="two")

    def test_a_stalled_client_is_dropped_and_holds_up_nobody(self):
        view = self.create()
        link, _ = self.half_sent(view)
        self.assertEqual(self.move(view, "answer", answer="yes")["revision"], 2)
        self.assertEqual(link.recv(4096), b"")

    def test_sigterm_finishes_the_request_in_hand(self):
        link, rest = self.half_sent(self.create())
        self.server.terminate()
        while b"close" not in self.probe():
            pass
        link.sendall(rest)
        self.assertIn(b"200 OK", link.recv(4096))
        self.finish(self.server)

    def probe(self):
        """A server that is stopping says "Connection: close", or takes no new connection."""
        with socket.create_connection(("127.0.0.1", self.port), 0.5) as link:
            link.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            try:
                return link.recv(4096) or b"close"
            except OSError:
                return b"close"

    def test_a_port_in_use_is_named(self):
        self.assertIn("choose another --port",
                      self.hunch("serve", "--port", self.port, status=1).stderr)
