// Holds real requests and replies against the OpenAPI document, and the document against the routes.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import Ajv from "ajv/dist/2020.js";
import { fullTree, png, startServer } from "./support.js";

/** Replies may gain fields, but not without the document saying so. A schema that is only a part of
 * another has no `type`, and so stays open to the other parts' fields. */
const closed = (_key, value) =>
  value?.type === "object" && value.properties ? { ...value, unevaluatedProperties: false } : value;

const source = (name) => readFileSync(new URL(`../../app/api/${name}`, import.meta.url), "utf8");
const document = JSON.parse(source("openapi.json"), closed);
const ajv = new Ajv({ strict: false });
const validators = new Map();
const exercised = new Set();
const { schemas } = document.components;
const follow = ({ $ref }) => schemas[$ref.split("/").pop()];
const stateName = (game, state) => `${game}: ${state}`;
/** Every view that has come, by its game and state. */
const views = new Map();

const routeName = (method, template) => `${method} ${template.replace(/{\w+}/, "{}")}`;
const operations = Object.entries(document.paths).flatMap(([template, item]) =>
  Object.entries(item)
    .filter(([, operation]) => operation.operationId)
    .map(([method, operation]) => ({ method: method.toUpperCase(), template, operation })),
);
const isOwners = ({ operation }) => operation.security?.some((way) => way.ownerToken) ?? false;

function validator(schema) {
  if (!validators.has(schema))
    validators.set(schema, ajv.compile({ ...schema, components: document.components }));
  return validators.get(schema);
}

function conform(value, schema) {
  const validate = validator(schema);
  assert.ok(validate(value), `${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
}

/** Gives a `send` that checks both ways, and keeps its cookies as a browser does. */
function client(address, secret) {
  const cookies = new Map();
  return async (method, template, { name = "", query = "", body, key, status = 200 } = {}) => {
    const operation = document.paths[template][method.toLowerCase()];
    const isJson = typeof body === "object";
    if (isJson && status < 300)
      conform(body, operation.requestBody.content["application/json"].schema);
    for (const field of new URLSearchParams(query).keys())
      assert.ok(
        operation.parameters?.some((parameter) => parameter.name === field),
        `${method} ${template} does not list ?${field}`,
      );
    const response = await fetch(address + template.replace(/{\w+}/, name) + query, {
      method,
      headers: {
        Cookie: [...cookies.values()].join("; "),
        ...(secret && { Authorization: `Bearer ${secret}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    assert.equal(response.status, status, `${method} ${template}: ${text}`);
    const entry = operation.responses[status];
    assert.ok(entry, `${method} ${template} does not list ${status}`);
    const listed = entry.$ref ? document.components.responses[entry.$ref.split("/").pop()] : entry;
    for (const [header, { required }] of Object.entries(listed.headers ?? {}))
      assert.ok(!required || response.headers.has(header), `${status} lacks ${header}`);
    const cookie = response.headers.get("set-cookie");
    if (cookie) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    if (status < 300) exercised.add(routeName(method, template));
    if (status === 204) return undefined;
    const type = response.headers.get("content-type").split(";")[0];
    const value = type.endsWith("json") ? JSON.parse(text) : text;
    conform(value, listed.content[type].schema);
    if (value.state) views.set(stateName(value.game, value.state), value);
    if (value.state && body?.move)
      conform(body, schemas[`${value.game[0].toUpperCase()}${value.game.slice(1)}Move`]);
    return value;
  };
}

/** A shared server, and clients of it in each role. */
async function share(context, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "hunch-test-"));
  const db = ["--db", join(folder, "hunch.db")];
  const program = join(process.env.HUNCH_BUILD, "hunch");
  const secret = (...which) => String(execFileSync(program, ["token", ...db, ...which])).trim();
  const { address, stop } = await startServer(...db, "--url", "http://localhost", ...flags);
  context.after(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  const token = secret();
  return {
    address,
    database: db[1],
    token,
    owner: client(address, token),
    bot: client(address, secret("--play")),
    guest: client(address),
  };
}

const begin = (send, body, status = 201) => send("POST", "/api/v1/games", { body, status });
const play = (send, { id }, body, status) =>
  send("POST", "/api/v1/games/{id}/moves", { name: id, body, status });

test("games, trees and decks", async (context) => {
  const { address, stop } = await startServer();
  context.after(stop);
  const send = client(address);
  assert.equal(
    await (await fetch(`${address}/api/v1/openapi.json`)).text(),
    source("openapi.json"),
  );

  let view;
  const start = async (body) => {
    view = await begin(send, body);
  };
  const move = async (body) => {
    view = await play(send, view, body);
  };
  const no = { move: "answer", answer: "no" };

  await start({ game: "guess", deck: "things", turns: 5, learn: true, seed: 1 });
  await move({ move: "answer", answer: "probably", revision: 1 });
  await move({ move: "change", turn: 1, answer: "yes" });
  await send("GET", "/api/v1/games/{id}/candidates", { name: view.id });
  for (const typed of ["gir", "giraffe", "girafe"]) {
    await send("GET", "/api/v1/games/{id}/names", { name: view.id, query: `?typed=${typed}` });
  }
  while (!view.player_won) await move(no);
  await move({ move: "undo" });
  await move({ move: "reveal", name: "owl" });
  await move({ move: "new" });
  await move({ move: "reveal", name: "zorilla", question: "Is it shy?", answer: "yes" });
  while (view.state !== "taught") await move(no);
  await send("GET", "/api/v1/games/{id}", { name: view.id });
  for (const [body, status] of [
    ["{", 400],
    [{ ...no, revision: 1 }, 409],
    [no, 422],
    [" ".repeat(70_000), 413],
  ]) {
    await send("POST", "/api/v1/games/{id}/moves", { name: view.id, body, status });
  }
  await send("GET", "/api/v1/games/{id}", { name: "0", status: 404 });

  const file = { name: "small", body: fullTree(2) };
  await send("PUT", "/api/v1/trees/{name}/file", file);
  await send("PUT", "/api/v1/trees/{name}/file", { ...file, status: 409 });
  await start({ game: "tree", tree: "small" });
  while (view.state !== "stumped") await move(no);
  await move({ move: "teach", name: "owl", question: "Does it hoot?", answer: "yes" });
  await send("GET", "/api/v1/trees/{name}", { name: "small" });
  await send("GET", "/api/v1/trees/{name}/file", { name: "small" });
  await send("DELETE", "/api/v1/trees/{name}", { name: "small", status: 204 });

  const picture = `data:image/png;base64,${png(2, 2, [9, 9, 9]).toString("base64")}`;
  const club = { name: "club", text: "name,hat,hair\nAnn,y,red\nBo,n,red\nBo,n,gray" };
  const photos = [{ file: "ann.png", picture }];
  assert.equal(
    (await send("POST", "/api/v1/decks", { body: club, status: 422 })).choices.length,
    2,
  );
  await send("POST", "/api/v1/decks", {
    body: { ...club, photos, repeats: "keep", preview: true },
  });
  await send("POST", "/api/v1/decks", { body: { ...club, photos, repeats: "keep" }, status: 201 });
  const edits = [{ edit: "add_question", text: "glasses" }];
  await send("POST", "/api/v1/decks/{name}/edits", { name: "club", body: { edits } });
  const { things } = await send("GET", "/api/v1/decks/{name}", { name: "club" });
  await send("GET", "/api/v1/pictures/{id}", { name: things[0].picture });
  for (const part of ["file", "board", "key"])
    await send("GET", `/api/v1/decks/{name}/${part}`, { name: "club" });
  await send("GET", "/api/v1/decks/{name}/file", { name: "club", query: "?format=csv" });
  await send("GET", "/api/v1/decks/{name}/file", { name: "club", query: "?share=true" });
  await start({ game: "who", deck: "club" });
  await start({ game: "guess", deck: "club" });
  await move({ move: "reveal", name: "Ann" });
  await send("DELETE", "/api/v1/decks/{name}", { name: "club", status: 204 });
  await send("GET", "/api/v1/pictures/{id}", { name: things[0].picture, status: 404 });

  for (const deck of ["faces", "things"]) {
    await start({ game: "who", deck, opponent: "perfect", player: "Robin", seed: 1 });
    await move({ move: "pick", face: 1 });
    await move({ move: "hint" });
    await move({ move: "ask", question: view.hint.question.number });
    await move({
      move: "answer",
      answer: view.faces[0].traits.includes(view.question.number) ? "yes" : "no",
    });
    await move({ move: "guess", face: view.faces.findIndex((face) => face.standing) + 1 });
  }
  await start({ game: "who" });
  await move({ move: "pick", face: 1 });
  const meaning = (query, status) =>
    send("GET", "/api/v1/games/{id}/meaning", { name: view.id, query, status });
  assert.ok((await meaning("?typed=a+man")).opposite);
  await meaning("", 422);
  await move({ move: "ask", question: "a man" });
  await move({
    move: "answer",
    answer: view.faces[0].traits.includes(view.question.number) ? "yes" : "no",
  });
  assert.equal((await meaning("?typed=a+man")).why, "spent");
  for (const list of ["decks", "scores", "trees", "openapi.json"])
    await send("GET", `/api/v1/${list}`);
  await send("GET", "/healthz");
});

test("the guesser and the tree win, and the guesser is stumped", async (context) => {
  const { owner } = await share(context);
  const text = "name,Does it bark?\ndog,y\ncat,n";
  await owner("POST", "/api/v1/decks", { body: { name: "pets", text }, status: 201 });
  for (const [options, answer, end] of [
    [{ game: "guess", deck: "pets" }, "no", "stumped"],
    [{ game: "guess", deck: "pets" }, "yes", "won"],
    [{ game: "tree" }, "yes", "won"],
  ]) {
    let view = await begin(owner, options);
    while (view.state !== end) view = await play(owner, view, { move: "answer", answer });
  }
});

test("the reverse game, and what it did not understand", async (context) => {
  const { owner, guest } = await share(context);
  const view = await begin(guest, { game: "ask", deck: "animals", secret: "poodle", turns: 12 });
  const ask = async (text) => (await play(guest, view, { move: "ask", text })).reply;
  for (const text of ["can it fly", "is it not an animal", "small?", "dog", "zxqv blorp"])
    await ask(text);
  assert.equal((await ask("is it big or small")).why, "either");
  assert.equal((await play(guest, view, { move: "hint" })).reply.hint, true);
  await guest("GET", "/api/v1/games/{id}/candidates", { name: view.id });
  assert.equal((await play(guest, view, { move: "guess", name: "poodle" })).state, "won");
  const daily = await begin(guest, { game: "ask", day: "2027-01-31", children: true });
  assert.equal((await play(guest, daily, { move: "give_up" })).state, "lost");
  await begin(guest, { game: "ask", difficulty: "hard", seed: 1 });

  const report = await owner("GET", "/api/v1/decks/{name}/report", { name: "things" });
  assert.deepEqual(report.unheard, [{ text: "zxqv blorp", asked: 1 }]);
  await owner("DELETE", "/api/v1/decks/{name}/unheard", { name: "things", status: 204 });
  await owner("DELETE", "/api/v1/decks/{name}/unheard", { name: "absent", status: 404 });
});

test("Guess Who is won and lost", async (context) => {
  const { guest } = await share(context);
  const guess = async (face) => {
    const view = await begin(guest, { game: "who", seed: 1 });
    await play(guest, view, { move: "pick", face: 1 });
    return play(guest, view, { move: "guess", face });
  };
  const { secret, faces } = await guess(1);
  assert.equal((await guess(secret)).state, "won");
  assert.equal((await guess(faces.find(({ name }) => name !== secret).name)).state, "lost");
});

test("games between friends", async (context) => {
  const { guest, bot } = await share(context);
  const accept = (send, { invite }, options) =>
    send("POST", "/api/v1/invites/{invite}", { name: invite, ...options });
  const hear = (send, { id, revision }, status) =>
    send("GET", "/api/v1/games/{id}", { name: id, query: `?after=${revision}`, status });

  const host = await begin(guest, { game: "friends", deck: "faces", faces: 12 });
  const heard = hear(guest, host);
  const friend = await accept(bot, host, { body: { player: "Robin" } });
  assert.deepEqual([(await heard).state, friend.state], ["turn", "waiting"]);
  await accept(bot, host, { body: { player: "Sam" }, status: 409 });
  await accept(bot, { invite: "0" }, { status: 404 });
  await hear(guest, { ...host, revision: "soon" }, 422);

  const { number } = host.questions.find((question) => question.open);
  await play(guest, host, { move: "ask", question: number, round: 1 });
  assert.equal((await hear(bot, friend)).state, "question");
  const { traits } = friend.faces.find((face) => face.name === friend.you);
  const answer = traits.includes(number) ? "yes" : "no";
  await play(bot, friend, { move: "answer", answer, round: 1 });
  await play(bot, friend, { move: "guess", face: (await heard).you, round: 1 });
  assert.equal((await play(guest, host, { move: "new", round: 1 })).state, "lost");
  assert.equal((await play(bot, friend, { move: "new" })).round, 2);
  await play(bot, friend, { move: "guess", face: 1, round: 1 }, 409);

  const talker = await begin(bot, { game: "friends", talking: true, player: "Robin" });
  const listener = await accept(guest, talker);
  const flipped = await play(guest, listener, { move: "flip", face: 1, down: true, round: 1 });
  assert.equal(flipped.state, "talk");
});

test("a deck in a link, and a game with a code", async (context) => {
  const { owner, guest } = await share(context);
  const packed = "/api/v1/packed-decks";
  const table = "name,Does it bark?\ndog,y\ncat,n";
  await owner("POST", "/api/v1/decks", { body: { name: "pets", text: table }, status: 201 });
  await owner("GET", `${packed}/{name}`, { name: "faces" });
  const { text } = await owner("GET", `${packed}/{name}`, { name: "pets" });
  const other = text.replace("dog", "fox");
  await owner("POST", packed, { body: { text: other }, status: 409 });
  await owner("POST", packed, { body: { text: other, if_taken: "keep_both" } });
  await owner("POST", packed, { body: { text: "{}" }, status: 422 });

  const game = await begin(guest, { game: "code", deck: "pets", code: "42", side: "moon" });
  const { you } = await play(guest, game, { move: "start", round: 1 });
  await play(guest, game, { move: "flip", face: you });
  assert.equal((await play(guest, game, { move: "guess", face: you })).state, "lost");
  await play(guest, game, { move: "new" });
  await play(guest, game, { move: "start" });
  assert.equal((await play(guest, game, { move: "guessed", right: false })).state, "won");
});

test("a wait in which nobody moves", async () => {
  const { address, stop } = await startServer();
  const send = client(address);
  let waited;
  try {
    const { id } = await begin(send, { game: "friends" });
    waited = send("GET", "/api/v1/games/{id}", { name: id, query: "?after=1", status: 204 });
    while (!(await send("GET", "/metrics")).includes("\nhunch_requests_waiting 1\n"));
  } finally {
    // Stopping ends the wait as its 25 seconds would.
    await Promise.all([waited, stop()]);
  }
});

test("hidden decks and QR codes", async (context) => {
  const { owner, guest } = await share(context);
  const link = "/api/v1/decks/{name}/link";
  await guest("GET", link, { name: "faces" });
  const { key } = await owner("PUT", link, { name: "faces", body: { hidden: true } });
  await owner("PUT", link, { name: "faces", body: {}, status: 422 });
  await owner("GET", "/api/v1/decks");
  await guest("GET", link, { name: "faces", status: 404 });
  await guest("GET", link, { name: "faces", query: `?key=${key}` });
  for (const game of ["guess", "ask", "who", "friends"]) {
    await begin(guest, { game, deck: "faces" }, 404);
    await begin(guest, { game, deck: "faces", key });
  }
  await guest("GET", "/api/v1/qr", { query: "?text=hunch" });
  await guest("GET", "/api/v1/qr", { status: 422 });
});

test("lessons and settings", async (context) => {
  const { owner, bot, guest } = await share(context, "--review", "on");
  const reveal = { move: "reveal", name: "Zork", question: "Is it shy?", answer: "yes" };
  const guessed = await begin(guest, { game: "guess", deck: "faces" });
  await play(guest, guessed, { move: "answer", answer: "unknown" });
  assert.ok((await play(guest, guessed, reveal)).pending);
  let walked = await begin(bot, { game: "tree", player: "Robin" });
  while (walked.state !== "stumped")
    walked = await play(bot, walked, { move: "answer", answer: "no" });
  assert.ok((await play(bot, walked, { ...reveal, move: "teach" })).pending);

  const list = (query, status) => owner("GET", "/api/v1/lessons", { query, status });
  const judge = (verdict, body, status) =>
    owner("POST", `/api/v1/lessons/${verdict}`, { body, status });
  assert.equal((await list("?status=pending&since=1&until=0&skip=0")).lessons.length, 2);
  const [{ id }] = (await list("?tree=animal&player=Robin")).lessons;
  await list("?status=lost", 422);
  assert.equal((await judge("approve", { status: "pending", since: 1 })).changed, 2);
  assert.equal((await judge("withdraw", { id, tree: "animal", player: "Robin" })).changed, 1);
  assert.equal((await judge("restore", { ids: [id] })).changed, 1);
  await judge("restore", { status: "live" }, 422);
  await list(`?id=${id}`);
  await list("?deck=faces");
  const report = (name, status) => owner("GET", "/api/v1/decks/{name}/report", { name, status });
  let liar = await begin(bot, { game: "guess", deck: "things", player: "Sam", seed: 1 });
  while (liar.state === "question") liar = await play(bot, liar, { move: "answer", answer: "yes" });
  await play(bot, liar, { move: "reveal", name: "pencil" });
  assert.ok((await report("things")).dissenters[0].example);
  assert.equal((await report("faces")).missed[0].thing, "Zork");
  await report("absent", 404);
  await judge("approve", { id: "d99" }, 404);
  await judge("withdraw", {}, 422);

  assert.deepEqual((await owner("GET", "/api/v1/settings")).fixed, ["review"]);
  await owner("PATCH", "/api/v1/settings", { body: { review: false }, status: 409 });
  await owner("PATCH", "/api/v1/settings", { body: { learning: false } });
  assert.equal((await begin(guest, { game: "tree" })).learning, false);
});

test("roles", async (context) => {
  const { address, token, bot, guest } = await share(context);
  for (const described of operations) {
    const { method, template } = described;
    if (template !== "/healthz")
      await client(address, "wrong")(method, template, { name: "faces", status: 401 });
    if (!isOwners(described)) continue;
    await guest(method, template, { name: "faces", status: 401 });
    await bot(method, template, { name: "faces", status: 403 });
  }
  await guest("GET", "/api/v1/scores", { status: 401 });

  const session = "/api/v1/session";
  assert.equal((await bot("GET", session)).role, "bot");
  await guest("POST", session, { body: { token: "wrong" }, status: 401 });
  await guest("POST", session, { body: { token }, status: 204 });
  assert.equal((await guest("GET", session)).role, "owner");
  await guest("DELETE", session, { status: 204 });
  assert.equal((await guest("GET", session)).role, "player");
});

test("a cast, a new name for a deck, and the end of a score", async (context) => {
  const { owner, guest } = await share(context);
  const faces = await begin(guest, { game: "guess", deck: "faces" });
  assert.equal((await guest("GET", "/api/v1/games/{id}/cast", { name: faces.id })).cast.length, 24);

  await owner("POST", "/api/v1/decks", { body: { name: "old" }, status: 201 });
  await owner("PATCH", "/api/v1/decks/{name}", { name: "old", body: { name: "new" }, status: 204 });

  const duel = await begin(guest, { game: "who" });
  await play(guest, duel, { move: "pick", player: "Ana", opponent: "easy" });
  await play(guest, duel, { move: "ask", question: 1 });
  const [{ id }] = (await owner("GET", "/api/v1/scores")).scores;
  await owner("DELETE", "/api/v1/scores", { query: `?id=${id}`, status: 204 });
});

test("pages of a deck, and its findings", async (context) => {
  const { owner } = await share(context);
  const name = "pets";
  const text = "name,Does it bark?,Is it big?\ndog,y,n\npoodle,y,n\ncat,n,n";
  await owner("POST", "/api/v1/decks", { body: { name, text }, status: 201 });
  const query = "?things=0&questions=0&find_thing=poo&find_question=bark";
  const edits = [{ edit: "change_thing", thing: "poodle", kind_of: "dog" }];
  for (const { things, page } of [
    await owner("POST", "/api/v1/decks/{name}/edits", { name, query, body: { edits } }),
    await owner("GET", "/api/v1/decks/{name}", { name, query }),
  ]) {
    assert.equal(things[0].kind_name, "dog");
    assert.deepEqual(page.things, { first: 0, found: 1, total: 3 });
  }
  await owner("GET", "/api/v1/decks/{name}/findings", { name });
  await owner("GET", "/api/v1/decks/{name}/findings", { name: "absent", status: 404 });
});

const HOLD_WRITE_LOCK = `
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=60, isolation_level=None)
db.execute("BEGIN IMMEDIATE")
print("held", flush=True)
sys.stdin.read()
`;

test("the progress of an edit that waits for the database", async (context) => {
  const { address, database, token, owner, guest } = await share(context);
  const progress = "/api/v1/progress/{key}";
  const key = "slow-edit";
  await guest("GET", "/api/v1/session");
  await owner("GET", progress, { name: key, status: 404 });

  // The edit cannot end before the lock is let go, however fast the machine is.
  const holder = spawn("python3", ["-c", HOLD_WRITE_LOCK, database]);
  await once(holder.stdout, "data");
  const body = { edits: [{ edit: "add_thing", name: "Zed" }] };
  const edited = owner("POST", "/api/v1/decks/{name}/edits", { name: "faces", body, key });
  const isUnderWay = async () => {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${address}/api/v1/progress/${key}`, { headers });
    await response.text();
    return response.ok;
  };
  try {
    const tooSoon = edited.then(() => assert.fail("the edit did not wait"));
    while (!(await Promise.race([isUnderWay(), tooSoon])));
    await owner("GET", progress, { name: key });
    await guest("GET", progress, { name: key, status: 404 });
  } finally {
    holder.stdin.end();
  }
  await edited;
});

test("the one file", async (context) => {
  const page = fileURLToPath(new URL("../index.html", import.meta.url));
  const { owner } = await share(context, "--one-file", page);
  assert.equal(await owner("GET", "/hunch.html"), readFileSync(page, "utf8"));
  const lacking = await share(context, "--one-file", `${page}.absent`);
  await lacking.owner("GET", "/hunch.html", { status: 404 });
});

test("limits", async (context) => {
  const { bot } = await share(context, "--player-limits", "0,1,0");
  await begin(bot, { game: "tree", player: "Robin" });
  await begin(bot, { game: "tree", player: "Robin" }, 429);
});

// These come last, since they count what the others have sent.
test("every state of every game was seen, and needs its own fields", () => {
  const variants = schemas.View.oneOf.map(follow).flatMap((game) =>
    game.oneOf.map(({ properties, required }) => ({
      name: stateName(game.properties.game.const, properties.state.const),
      required,
    })),
  );
  assert.deepEqual([...views.keys()].sort(), variants.map(({ name }) => name).sort());
  const isView = validator(schemas.View);
  for (const { name, required } of variants) {
    assert.ok(!isView({ ...views.get(name), unheard_of: 1 }), `${name} takes any field`);
    for (const field of required)
      assert.ok(!isView({ ...views.get(name), [field]: undefined }), `${name} without ${field}`);
  }
});

test("every route but the web app's files is described, and was exercised", () => {
  const table = ["routes.c", "../front/http/own_routes.c"]
    .map((file) => source(file).match(/ROUTES\[\] = {(.*?)\n};/s)[1])
    .join("");
  const routes = [...table.matchAll(/{"(\w+)",\s+"([^"]+)",\s+(\w+),\s+(\w+)/g)];
  assert.equal(routes.length, table.match(/\bFOR_/g).length, "a route was not understood");
  const served = routes
    .filter(([, , , handler]) => handler !== "assets_file")
    .map(([, method, path, , audience]) => [`${method} ${path}`, audience === "FOR_OWNER"]);
  const described = operations.map((each) => [
    routeName(each.method, each.template),
    isOwners(each),
  ]);
  assert.deepEqual(described.sort(), served.sort());
  assert.deepEqual([...exercised].sort(), served.map(([route]) => route).sort());
});
