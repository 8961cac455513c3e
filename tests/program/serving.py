"""Servers on loopback, and clients of them."""

import http.client
import json
import time
from contextlib import closing
from http.cookies import SimpleCookie

from support import PATIENCE, ProgramTest

API = "/api/v1"
GAMES = f"{API}/games"
NO_LIMITS = ("--player-limits", "0,0,0")


class Client:
    """Keeps its cookies, as a browser does, and sends `usual` headers with every request."""

    def __init__(self, test, port, **usual):
        self.test, self.port, self.usual, self.cookies = test, port, usual, SimpleCookie()

    def request(self, method, path, body=None, status=200, **headers):
        cookies = "; ".join(f"{name}={crumb.value}" for name, crumb in self.cookies.items())
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as link:
            sent = json.dumps(body) if isinstance(body, dict) else body
            link.request(method, path, sent, {"Cookie": cookies, **self.usual, **headers})
            reply = link.getresponse()
            text, self.headers = reply.read().decode(), reply.headers
        self.cookies.load(reply.headers.get("Set-Cookie", ""))
        if status is None:
            return reply.status
        self.test.assertEqual(reply.status, status, text)
        if status >= 400:
            self.test.assertEqual(reply.headers["Content-Type"], "application/problem+json")
            return json.loads(text)["detail"]
        return json.loads(text) if reply.headers["Content-Type"] == "application/json" else text

    def get(self, path, status=200):
        return self.request("GET", f"{API}/{path}", status=status)

    def post(self, path, status=200, **body):
        return self.request("POST", f"{API}/{path}", body, status)

    def create(self, game="guess", status=201, **options):
        """Seeded, since the first question decides how many follow-ups a lesson gets."""
        if game == "guess":
            options.setdefault("seed", 1)
        return self.post("games", status, game=game, **options)

    def move(self, view, move, status=200, **fields):
        return self.post(f"games/{view['id']}/moves", status, move=move, **fields)

    def reload(self, view):
        return self.get(f"games/{view['id']}")

    def teach(self, name, deck="pets", player=None, said="no", **question):
        view = self.move(self.create(deck=deck, player=player), "answer", answer=said)
        return self.move(view, "reveal", name=name, **question)

    def teach_tree(self, name, *path):
        view = self.create("tree")
        for answer in (*path, "no"):
            view = self.move(view, "answer", answer=answer)
        return self.move(view, "teach", name=name, question=f"Is it {name}ish?", answer="yes")

    def knows(self, name, deck="pets"):
        return "known" in self.get(f"games/{self.create(deck=deck)['id']}/names?typed={name}")


class Serving(ProgramTest):
    def serve(self, *flags, **options):
        """Starts a server, and gives a client that has it as its `server`."""
        server = self.spawn("serve", "--port", 0, *flags, **options)
        self.addCleanup(server.terminate)
        address = server.stdout.readline().strip()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+$")
        client = Client(self, int(address.split(":")[2]))
        client.server, client.address = server, address
        return client

    def holder(self, client, *which):
        """Another client of the same server, with the owner's token or the --play key."""
        secret = self.hunch("token", *which).stdout.strip()
        return Client(self, client.port, Authorization=f"Bearer {secret}")

    def kill(self, client):
        client.server.kill()
        return client.server.communicate()[1]

    def eventually(self, is_so):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)


class Served(Serving, Client):
    """A test that is itself the client of its latest server."""

    def setUp(self):
        super().setUp()
        self.start()

    def start(self, *flags):
        client = self.serve(*flags)
        Client.__init__(self, self, client.port)
        self.server, self.address = client.server, client.address
