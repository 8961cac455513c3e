"""hunch serve --allow-origin: what pages of other sites may do, and what they may not."""

from serving import API, GAMES, Client, Serving
from test_access import OWNERS_ONLY

SITE, OTHER = "https://club.test", "http://localhost:8000"
PLAYER = "Hunch-Player"
ALLOWED = "Access-Control-Allow-Origin"
PIXEL = ("data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
         "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==")


def listed(header):
    return set(header.split(", "))


def ancestors(client):
    return client.headers["Content-Security-Policy"].partition("frame-ancestors ")[2]


class Embedding(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def open(self, *flags):
        """Gives the owner, who is at the machine, and a page of the named site."""
        owner = self.serve("--allow-origin", SITE, *flags)
        return owner, Client(self, owner.port, Origin=SITE)

    def named(self, page):
        """Another page of that site, which sends back the name that it is given."""
        page.get("session")
        return Client(self, page.port, Origin=SITE, **{PLAYER: page.headers[PLAYER]})

    def preflight(self, page, path, status=204):
        return page.request("OPTIONS", path, status=status,
                            **{"Access-Control-Request-Method": "POST"})

    def test_it_is_closed_unless_asked(self):
        owner = self.serve()
        page = Client(self, owner.port, Origin=SITE)
        self.assertIn("--allow-origin", self.preflight(page, GAMES, 403))
        page.create(status=403)
        self.assertNotIn(ALLOWED, page.headers)
        owner.request("GET", "/", status=None)
        self.assertEqual(ancestors(owner), "'none'")

    def test_only_the_named_sites_are_let_in(self):
        owner, _ = self.open("--allow-origin", f"{OTHER}/,HTTPS://Shop.Test:443")
        for origin in SITE, OTHER, "https://shop.test":
            page = Client(self, owner.port, Origin=origin)
            page.create(deck="pets")
            self.assertEqual(page.headers[ALLOWED], origin)
        for origin in ("http://club.test", f"{SITE}:8443", f"{SITE}.evil.test", "https://club.tes",
                       "http://localhost", "null", "", f"{SITE} {OTHER}"):
            page = Client(self, owner.port, Origin=origin)
            self.preflight(page, GAMES, 403)
            page.create(status=403)
            self.assertNotIn(ALLOWED, page.headers)
        owner.request("GET", "/", status=None)
        self.assertEqual(ancestors(owner), f"{SITE} {OTHER} https://shop.test")
        for path in "/app/icon.svg", f"{API}/lessons", "/metrics", "/hunch.html", "/nothing":
            owner.request("GET", path, status=None)
            self.assertEqual(ancestors(owner), "'none'")

    def test_what_is_no_origin_is_refused_at_the_start(self):
        for typed in ("*", "null", "club.test", "https://", "https://*.club.test", f"{SITE}/games",
                      f"{SITE}:", f"{SITE}:0", f"{SITE}:65536", f"{SITE};", f"{SITE}\r\nX:y", ",",
                      "https://me@club.test", "http://[::1]:8000", "file:///", SITE + "x" * 300):
            done = self.hunch("serve", "--port", 0, "--allow-origin", typed, status=2)
            self.assertIn("--allow-origin takes a site such as", done.stderr)
        for flags, limit in ((["--allow-origin", SITE] * 65, "at most 64 times"),
                             (["--allow-origin", ",".join([SITE] * 200)], "at most 2000")):
            self.assertIn(limit, self.hunch("serve", "--port", 0, *flags, status=2).stderr)

    def test_a_page_is_told_what_it_may_send_and_can_read_every_reply(self):
        owner, page = self.open()
        self.preflight(page, GAMES)
        self.assertEqual(page.headers[ALLOWED], SITE)
        self.assertIn("POST", listed(page.headers["Access-Control-Allow-Methods"]))
        self.assertLessEqual({"Content-Type", "Idempotency-Key", PLAYER},
                             listed(page.headers["Access-Control-Allow-Headers"]))
        view = page.create(deck="pets")
        self.assertLessEqual({"Location", "Retry-After", PLAYER},
                             listed(page.headers["Access-Control-Expose-Headers"]))
        moves = f"{GAMES}/{view['id']}/moves"
        for method, path, body, status in (
                ("POST", moves, {"move": "answer", "answer": "no"}, 200), ("POST", moves, "{", 400),
                ("POST", moves, {"move": "fly"}, 422), ("POST", moves, " " * 70_000, 413),
                ("GET", f"{API}/decks", None, 200), ("GET", f"{API}/lessons", None, 401),
                ("GET", "/nothing", None, 404), ("PUT", GAMES, None, 405)):
            page.request(method, path, body, status)
            self.assertEqual(page.headers.get_all(ALLOWED), [SITE])
            self.assertIn("Origin", page.headers.get_all("Vary"))
            self.assertNotIn("Access-Control-Allow-Credentials", page.headers)
        self.assertFalse(page.cookies)
        owner.get("openapi.json")
        self.assertEqual(set(owner.headers.get_all("Vary")), {"Origin", "Accept-Encoding"})

    def test_neither_the_machine_nor_a_cookie_makes_a_page_the_owner(self):
        token = self.hunch("token").stdout.strip()
        for flags in (), ("--public",):
            owner, _ = self.open(*flags)
            owner.post("session", 204, token=token)
            for marks in ({"Origin": SITE}, {PLAYER: "new", "Origin": owner.address},
                          {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "script"}):
                page = Client(self, owner.port, **marks)
                page.cookies = owner.cookies
                self.assertEqual(page.get("session")["role"], "player")
                self.assertNotIn("Set-Cookie", page.headers)
                for method, path in OWNERS_ONLY:
                    page.request(method, f"{API}/{path}", status=401)
                page.post("session", 403, token=token)
                page.request("DELETE", f"{API}/session", status=403)
            for marks in ({"Origin": owner.address},
                          {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}):
                owner.request("GET", f"{API}/lessons", **marks)

    def test_a_page_keeps_its_name_by_the_header(self):
        owner, page = self.open()
        ann, bo = self.named(page), self.named(page)
        name = ann.get("session")["player"]
        self.assertNotIn(PLAYER, ann.headers)
        self.assertTrue(ann.teach("yak")["pending"])
        self.assertEqual([each["player"] for each in owner.get("lessons")["lessons"]], [name])
        invite = f"invites/{owner.create('friends')['invite']}"
        self.assertEqual(ann.post(invite)["id"], ann.post(invite)["id"])
        bo.post(invite, 409)
        ann.usual[PLAYER] = ann.usual[PLAYER][:32] + "made-up"
        self.assertNotEqual(ann.get("session")["player"], name)

    def test_a_request_that_is_sent_again_takes_effect_once_even_with_no_name(self):
        _, page = self.open("--proxy", "127.0.0.1")

        def start(key, address):
            return page.request("POST", GAMES, {"game": "tree"}, 201,
                                **{"Idempotency-Key": key, "X-Forwarded-For": address})["id"]

        first = start("a", "192.0.2.1")
        self.assertEqual(start("a", "192.0.2.1"), first)
        self.assertEqual(len({first, start("b", "192.0.2.1"), start("a", "192.0.2.2")}), 3)

    def test_the_limits_hold_with_a_name_and_without(self):
        _, page = self.open("--player-limits", "0,1,0", "--address-limits", "0,3,0")
        for player in page, self.named(page), self.named(page):
            player.create("tree")
            player.create("tree", 429)
            self.assertEqual(player.headers[ALLOWED], SITE)
        self.named(page).create("tree", 429)

    def test_a_page_that_is_over_its_limit_can_read_why(self):
        _, page = self.open("--address-limits", "1,0,0")
        page.get("trees")
        page.get("trees", 429)
        self.preflight(page, GAMES)

    def test_the_players_of_one_address_teach_as_one(self):
        _, page = self.open("--review", "off")
        for player in page, self.named(page), self.named(page):
            player.teach("owl")
        lessons = self.live_export("pets")["lessons"]
        self.assertEqual(len({each["player"] for each in lessons}), 3)
        [origin] = {each["origin"] for each in lessons}
        self.assertRegex(origin, "^net-")

    def test_pictures_count_only_against_the_address(self):
        first, page = self.open("--public", "--player-limits", "1,0,0", "--address-limits", "3,0,0")
        photo = {"edit": "add_photo", "file": "owl.png", "picture": PIXEL}
        deck = self.holder(first).post("decks/pets/edits", edits=[photo])
        path = f"{API}/pictures/{deck['things'][0]['picture']}"
        self.assertEqual([page.request("HEAD", path, status=None) for _ in range(4)],
                         [200, 200, 200, 429])
