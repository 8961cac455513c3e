"""No client gets more than its share by opening connections or making up cookies."""

import http.client
import socket

from serving import Client, Serving
from support import PATIENCE

COOKIE = "hunch_player"


class Connections(Serving):
    def connect(self, port, source="127.0.0.1"):
        """Gives a connection that has been served and stays open, or None if it was turned away."""
        link = http.client.HTTPConnection("127.0.0.1", port, PATIENCE, (source, 0))
        self.addCleanup(link.close)
        try:
            link.request("GET", "/healthz")
            reply = link.getresponse()
            reply.read()
            if reply.status == 200:
                return link
        except ConnectionError:
            pass
        link.close()
        return None

    def test_an_address_at_its_cap_leaves_room_for_others(self):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.2", 0))
            except OSError:
                self.skipTest("this system has only one loopback address")
        port = self.serve("--address-connections", 3).port
        links = [self.connect(port) for _ in range(3)]
        self.assertNotIn(None, links)
        self.assertIsNone(self.connect(port))
        self.assertIsNotNone(self.connect(port, "127.0.0.2"))
        links[0].close()
        self.eventually(lambda: self.connect(port))

    def test_a_cap_of_0_is_none(self):
        port = self.serve("--address-connections", 0).port
        self.assertNotIn(None, [self.connect(port) for _ in range(8)])


class Cookies(Serving):
    def browser(self, port, cookie):
        client = Client(self, port)
        client.cookies[COOKIE] = cookie
        return client

    def made_up_like(self, genuine):
        return ["0123456789abcdef" * 2, ("1" if genuine[0] == "0" else "0") + genuine[1:],
                genuine[::-1]]

    def test_made_up_cookies_share_one_allowance(self):
        player = self.serve("--public", "--player-limits", "3,0,0")
        # This comes without a cookie, so it is the first of the three that they share.
        player.get("session")
        statuses = [self.browser(player.port, cookie).get("trees", None)
                    for cookie in self.made_up_like(player.cookies[COOKIE].value)]
        self.assertEqual(statuses, [200, 200, 429])
        player.get("trees")

    def test_a_made_up_cookie_is_replaced_and_a_real_one_outlasts_the_server(self):
        player = self.serve("--public")
        name = player.get("session")["player"]
        genuine = player.cookies[COOKIE].value
        self.kill(player)
        port = self.serve("--public").port
        for cookie in self.made_up_like(genuine):
            newcomer = self.browser(port, cookie)
            given = newcomer.get("session")["player"]
            self.assertNotEqual(given, name)
            self.assertNotIn(newcomer.cookies[COOKIE].value, (cookie, genuine))
            self.assertEqual(newcomer.get("session")["player"], given)
        returning = self.browser(port, genuine)
        self.assertEqual(returning.get("session")["player"], name)
        self.assertEqual(returning.cookies[COOKIE].value, genuine)

    def test_an_unsigned_cookie_keeps_its_name_if_that_has_taught(self):
        self.import_deck()
        player = self.serve("--public")
        name = player.get("session")["player"]
        genuine = player.cookies[COOKIE].value
        as_in_first_release = genuine[:32]
        stranger = self.browser(player.port, as_in_first_release)
        self.assertNotEqual(stranger.get("session")["player"], name)
        player.teach("yak")
        returning = self.browser(player.port, as_in_first_release)
        self.assertEqual(returning.get("session")["player"], name)
        self.assertEqual(returning.cookies[COOKIE].value, genuine)
