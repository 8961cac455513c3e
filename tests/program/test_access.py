"""Owner, players and bots on a shared server. It is shared by its flags, and stays on loopback."""

import json
import random
import re
import socket
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from serving import API, Client, Serving
from support import can_unshare, only_on_sqlite

OWN_NETWORK = ["unshare", "--map-root-user", "--net"]
NEW_LINK = "link add wifi type veth peer name peer".split()
OWNERS_ONLY = [
    ("POST", "decks"), ("GET", "decks/pets"), ("DELETE", "decks/pets"),
    ("POST", "decks/pets/edits"), ("GET", "decks/pets/findings"),
    ("GET", "decks/pets/file"), ("GET", "decks/pets/board"), ("GET", "decks/pets/key"),
    ("PUT", "decks/pets/link"), ("DELETE", "trees/animal"), ("PUT", "trees/new/file"),
    ("GET", "lessons"), ("POST", "lessons/approve"), ("POST", "lessons/withdraw"),
    ("POST", "lessons/restore"), ("GET", "decks/pets/report"),
    ("GET", "packed-decks/pets"), ("POST", "packed-decks"),
    ("GET", "settings"), ("PATCH", "settings"),
]


def forwarded(test, client, address):
    return Client(test, client.port, **{"X-Forwarded-For": address})


class Access(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def test_changes_need_the_owners_token(self):
        player = self.serve("--public")
        bot, owner = self.holder(player, "--play"), self.holder(player)
        token = owner.usual["Authorization"]
        for method, path in OWNERS_ONLY:
            player.request(method, f"{API}/{path}", status=401)
            self.assertIn("Bearer", player.headers["WWW-Authenticate"])
            bot.request(method, f"{API}/{path}", status=403)
        for wrong in (token[:-1], token + "0", "Bearer ", "Bearer é"):
            player.request("GET", f"{API}/lessons", status=401, Authorization=wrong)
        player.request("GET", "/metrics", status=401)
        player.get("scores", 401)
        bot.get("scores")
        owner.request("DELETE", f"{API}/decks/pets", status=204)

    def test_a_bot_cannot_play_as_the_owner_or_a_browser(self):
        player = self.serve("--public")
        bot = self.holder(player, "--play")
        for name in ("owner", " owner ", player.get("session")["player"]):
            self.assertIn("player", bot.create("tree", 422, player=name))
        bot.create("tree", player="the owner")

    def test_on_loopback_the_one_user_owns_everything(self):
        user = self.serve()
        self.assertEqual(user.get("session")["role"], "owner")
        self.assertNotIn("pending", user.teach("yak"))
        stranger = forwarded(self, user, "192.0.2.1")
        stranger.get("lessons", 401)
        stranger.get("scores", 401)
        self.assertTrue(stranger.teach("emu")["pending"])
        for flags in (("--url", "https://hunch.test"), ("--proxy", "127.0.0.1")):
            self.serve(*flags).get("lessons", 401)

    def test_signing_in_lasts_until_the_token_is_renewed(self):
        browser = self.serve("--url", "https://hunch.test/play/")
        browser.usual = {"Origin": "https://hunch.test"}
        browser.post("session", 401, token=self.hunch("token", "--play").stdout.strip())
        browser.post("session", 204, token=self.hunch("token").stdout.strip())
        self.assertRegex(browser.headers["Set-Cookie"], "HttpOnly; SameSite=Lax; Secure")
        self.assertEqual(browser.get("session"),
                         {"role": "owner", "player": "owner", "shared": True,
                          "url": "https://hunch.test/play", "pending": 0})
        browser.request("GET", "/healthz", Host="hunch.test")
        browser.request("GET", "/healthz", status=403, Origin="https://hunch.te")
        self.hunch("token", "--renew")
        self.eventually(lambda: browser.get("session")["role"] == "player")

    def test_lan_prints_a_code_to_join_and_a_link_to_sign_in(self):
        phone = self.serve("--lan", "--host", "127.0.0.1")
        for name in (socket.gethostname(), "192.168.1.20:8020"):
            phone.request("GET", "/healthz", Host=name)
        phone.request("GET", "/healthz", status=403, Host="other.test")
        phone.get("lessons", 401)
        said = "".join(iter(phone.server.stdout.readline, "Players scan the code, or open "
                            f"{phone.address}\n"))
        phone.post("session", 204, token=re.search(f"{phone.address}/#owner=(\\w+)", said)[1])
        rows = [[mark not in light for mark in line] for line in said.splitlines() if "█" in line
                for light in ("█▀", "█▄")]
        dots = "\n".join(" ".join(str(int(dark)) for dark in row for _ in range(4))
                         for row in rows for _ in range(4))
        picture = self.write("code.pbm", f"P1 {4 * len(rows[0])} {4 * len(rows)}\n{dots}\n")
        read = subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture], text=True)
        self.assertEqual(read, phone.address + "\n")

    @only_on_sqlite
    @unittest.skipUnless(can_unshare(OWN_NETWORK, "ip", *NEW_LINK), "no private network is allowed")
    def test_lan_hands_out_an_address_that_comes_after_the_start(self):
        script = f"""exec 3<&0
            (read -r _ <&3; ip {" ".join(NEW_LINK)}; ip address add 192.0.2.7/24 dev wifi
             ip link set peer up; ip link set wifi up) &
            exec "$@" """
        server = self.spawn("serve", "--lan", within=[*OWN_NETWORK, "sh", "-c", script, "-"])
        self.addCleanup(server.terminate)

        def read_up_to(words):
            return next(line for line in server.stdout if words in line)

        read_up_to("no network yet")
        print(file=server.stdin, flush=True)
        self.assertIn("http://192.0.2.7:8020", read_up_to("Players scan"))

    def test_wrong_flags_are_named(self):
        for flag, value in (("--url", "hunch.test"), ("--url", "https://"), ("--proxy", "nginx"),
                            ("--proxy", "10.0.0.0/33"), ("--player-limits", "5"),
                            ("--address-limits", "1,2,x")):
            self.assertIn(flag, self.hunch("serve", flag, value, status=2).stderr)

    def test_a_hidden_deck_is_only_for_those_with_its_link(self):
        player = self.serve("--public")
        owner, before = self.holder(player), player.create(deck="pets")
        link = self.hunch("deck", "link", "pets", "--hidden", "yes").stdout.strip()
        key = owner.get("decks/pets/link")["key"]
        self.assertEqual(link, f"http://127.0.0.1:8020/#play/pets/{key}")
        self.assertNotIn("pets", json.dumps(player.get("decks")))
        self.assertIn("pets", json.dumps(owner.get("decks")))
        absent = player.create(deck="vets", status=404)
        for game in ("guess", "who", "friends"):
            for wrong in (None, "", key[:-1], key[::-1]):
                self.assertEqual(player.create(game, 404, deck="pets", key=wrong),
                                 absent.replace("vets", "pets"))
            player.move(player.create(game, deck="pets", key=key), "undo", 422)
        self.assertNotIn("pets", absent)
        player.move(before, "new", 404)
        player.get("decks/pets/link", 404)
        player.move(owner.create(deck="pets"), "new")
        for hidden in (False, True):
            owner.request("PUT", f"{API}/decks/pets/link", {"hidden": hidden})
        player.get(f"decks/pets/link?key={key}", 404)

    def test_the_log_and_the_metrics_count_requests_and_hold_no_secret(self):
        player = self.serve("--public", "--log", "requests.log")
        owner, token = self.holder(player), self.hunch("token").stdout.strip()
        view = player.teach("yak")
        player.post("session", 204, token=token)
        player.request("GET", f"/{token}?token={token}", status=404)
        owner.get("decks/pets/link")
        metrics = owner.request("GET", "/metrics")
        self.assertIn('{method="POST",route="/api/v1/games/{}/moves",status="200"} 2\n', metrics)
        self.assertIn("\nhunch_lessons_pending 1\n", metrics)
        self.assertIn('\nhunch_request_seconds_bucket{le="+Inf"} 6\n', metrics)
        player.server.terminate()
        output = "".join(player.server.communicate())
        log = (self.folder / "requests.log").read_text()
        entries = [json.loads(line) for line in log.splitlines()]
        self.assertEqual([entry["status"] for entry in entries],
                         [201, 200, 200, 204, 404, 200, 200])
        self.assertEqual((entries[5]["player"], entries[5]["name"], entries[5]["address"]),
                         ("owner", "pets", "127.0.0.1"))
        for secret in (token, view["id"], player.cookies["hunch_player"].value):
            self.assertNotIn(secret, log + output + metrics)


class Limits(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def test_each_limit_follows_the_player(self):
        vandal = self.serve("--public", "--player-limits", "0,2,1")
        other = Client(self, vandal.port)
        for browser in (vandal, other):
            browser.get("session")
        vandal.teach("yak")
        view = vandal.create(deck="pets", player="somebody else")
        self.assertIn("lessons", vandal.move(view, "reveal", 429, name="emu"))
        self.assertIn(int(vandal.headers["Retry-After"]), range(1, 61))
        self.assertEqual(vandal.reload(view), view)
        self.assertIn("new games", vandal.move(view, "new", 429))
        vandal.create("tree", 429)
        other.teach_tree("emu", "yes")
        bot, owner = self.holder(vandal, "--play"), self.holder(vandal)
        for player in ("ann", "bo"):
            bot.teach("yak", player=player)
        bot.move(bot.create(deck="pets", player="ann"), "reveal", 429, name="emu")
        for name in ("a", "b", "c"):
            owner.teach(name)

    def test_only_the_owner_may_keep_the_solver_busy(self):
        def is_rough(client, **board):
            view = client.move(client.create("who", seed=1, **board), "pick")
            return client.move(view, "hint")["hint"].get("approximate", False)

        chance = random.Random(1)
        rows = [[f"face {face}", *chance.choices("ynnn", k=24)] for face in range(48)]
        rows.insert(0, ["name", *(f"Trait {trait}?" for trait in range(24))])
        self.import_deck("crowd", "\n".join(map(",".join, rows)))
        player = self.serve("--public")
        self.assertFalse(is_rough(player))
        self.assertTrue(is_rough(player, deck="crowd"))
        self.assertFalse(is_rough(self.holder(player), deck="crowd"))

    def test_dropping_the_cookie_gains_nothing(self):
        port = self.serve("--public", "--player-limits", "3,0,0").port
        self.assertEqual([Client(self, port).get("session", None) for _ in range(4)],
                         [200, 200, 200, 429])

    def test_forwarded_addresses_count_only_from_a_named_proxy(self):
        def statuses(server, *addresses):
            return [forwarded(self, server, each).get("trees", None) for each in addresses]

        limits = ("--public", "--address-limits", "1,0,0")
        for flags in (limits, (*limits, "--proxy", "192.0.2.0/24")):
            self.assertEqual(statuses(self.serve(*flags), "192.0.2.1", "192.0.2.2"), [200, 429])
        behind = self.serve(*limits, "--proxy", "10.0.0.0/8, 127.0.0.1")
        self.assertEqual(statuses(behind, "192.0.2.1", "192.0.2.2", "198.51.100.9, 192.0.2.1",
                                  "192.0.2.2:4711, 10.1.2.3", "2001:db8::1", "[2001:db8::2]:80"),
                         [200, 200, 429, 429, 200, 429])
        behind.request("GET", "/healthz")

    def test_a_class_of_40_behind_one_address_never_meets_them(self):
        port = self.serve("--public").port

        def attend(number):
            pupil = Client(self, port)
            for path in ("/", "/app/main.js", "/app/main.css", f"{API}/session", f"{API}/trees"):
                self.assertNotEqual(pupil.request("GET", path, status=None), 429)
            for _ in range(6):
                view = pupil.teach(f"pet {number}")
                while view["state"] != "taught":
                    view = pupil.move(view, "answer", answer="no")

        with ThreadPoolExecutor(40) as pool:
            list(pool.map(attend, range(40)))
