"""Players who keep a server busy."""

import http.client
import itertools
import threading


class Load:
    """Players who go on until their server dies, and remember all that it acknowledged."""

    def __init__(self):
        self.views, self.taught, self.points, self.numbers = {}, set(), {}, itertools.count()
        self.progress = threading.Semaphore(0)

    def note(self, view):
        self.views[view["id"]] = view
        self.progress.release()
        return view

    def play_once(self, client):
        name = f"number {next(self.numbers)}"
        view = self.note(client.create(deck="pets"))
        view = self.note(client.move(view, "answer", answer="no"))
        view = self.note(client.move(view, "reveal", name=name))
        self.taught.add(name)
        self.note(client.move(view, "answer", answer="yes"))
        view = self.note(client.move(client.create("who", opponent="easy", player=name), "pick"))
        self.points[name] = self.note(client.move(view, "ask", question=1))["points"]

    def play(self, client):
        try:
            while True:
                self.play_once(client)
        except (OSError, http.client.HTTPException):
            return

    def verify_games(self, test, client):
        for view in self.views.values():
            stored = client.reload(view)
            test.assertIn(stored["revision"] - view["revision"], (0, 1))
            if stored["revision"] == view["revision"]:
                for field in ("state", "answers", "turns", "question"):
                    test.assertEqual(stored.get(field), view.get(field))
        self.views.clear()

    def verify_the_rest(self, test, client):
        test.assertLessEqual(self.taught, set(test.export()))
        points = {each["player"]: each["points"] for each in client.get("scores")["scores"]}
        test.assertLessEqual(self.points.items(), points.items())
        test.assertTrue(self.points)
        test.hunch("db", "check")
