// Sends the same requests to the npm package and to a native server, and holds their replies equal.
import assert from "node:assert/strict";

/** Whole numbers below a bound, which follow from the seed. */
export function diceOf(seed) {
  let state = seed + 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const anyOf = (items, roll) => items[roll(items.length)];
const answer = (given) => ({ move: "answer", answer: given });

const ANSWERS = ["yes", "yes", "no", "no", "no", "unknown", "probably", "probably_not"];
const NAMES = ["dog", "Bananas", "owl", "zorblax", "Ñandú", "crème brûlée", "龍", "Batman"];

function guessMove(view, roll) {
  const mood = roll(40);
  if (mood === 0) return { move: "undo" };
  if (mood === 1) return { ...answer("probably"), move: "change", turn: 1 + roll(view.turn) };
  if (!view.thing && (mood === 2 || view.state === "stumped" || view.player_won)) {
    const distinction = { question: `Is it of sort ${roll(5)}?`, answer: "yes" };
    return { move: "reveal", name: anyOf(NAMES, roll), ...(view.wrong_guess && distinction) };
  }
  return answer(anyOf(view.state === "guess" ? ["yes", "no", "no", "close"] : ANSWERS, roll));
}

function treeMove(view, roll) {
  if (roll(10) === 0) return { move: "undo" };
  if (view.state !== "stumped") return answer(anyOf(["yes", "no", "no"], roll));
  const name = `${anyOf(NAMES, roll)} ${roll(100)}`;
  return { move: "teach", name, question: `Is it like ${name}?`, answer: "yes" };
}

/** A false answer is refused, and is followed by another try. */
function whoMove(view, roll) {
  if (view.state === "pick") return { move: "pick", face: 1 + roll(view.faces.length) };
  if (view.state === "question") return answer(anyOf(["yes", "no"], roll));
  if (roll(4) === 0) return { move: "hint" };
  const questions = view.questions.filter(({ open }) => open);
  const faces = view.faces.filter(({ standing }) => standing);
  return faces.length > 2 && questions.length > 0
    ? { move: "ask", question: anyOf(questions, roll).number }
    : { move: "guess", face: anyOf(faces, roll).name };
}

const PLAYERS = { guess: guessMove, tree: treeMove, who: whoMove };
const ENDS = ["won", "lost", "taught"];

export function twinsOf(hunch, server) {
  const askPackage = (method, path, body) =>
    hunch.request(method, path, body).catch(({ status, message }) => ({ status, message }));

  async function askServer(method, path, body) {
    const sent = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`${server.address}/api/v1/${path}`, { method, body: sent });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const reply = isJson ? await response.json() : new Uint8Array(await response.arrayBuffer());
    return response.ok ? reply : { status: response.status, message: reply.detail };
  }

  async function ask(method, path, body) {
    const ours = await askPackage(method, path, body);
    assert.deepEqual(ours, await askServer(method, path, body));
    return ours;
  }

  /** Plays a game to its end, and lists its moves and the states that they led to. */
  async function play(options, roll) {
    const ours = await askPackage("POST", "games", options);
    const theirs = await askServer("POST", "games", options);
    assert.ok(ours.state, ours.message);
    assert.deepEqual(ours, { ...theirs, id: ours.id });

    async function askGame(method, path, body, ...ignored) {
      const our = await askPackage(method, `games/${ours.id}${path}`, body);
      const their = await askServer(method, `games/${theirs.id}${path}`, body);
      for (const field of ["id", ...ignored]) if (field in our) their[field] = our[field];
      assert.deepEqual(our, their);
      return our;
    }

    const seen = [];
    for (let view = ours; !ENDS.includes(view.state); ) {
      assert.ok(seen.length < 1000, "the game ends");
      if (options.game === "guess" && roll(10) === 0)
        for (const path of ["/candidates", "/names?typed=ba"]) await askGame("GET", path);
      // A server's reply may weigh the things as they were before the move changed its lesson. So
      // then the confidence is compared in a view of its own.
      const hasLesson = view.thing && view.learning;
      if (hasLesson) await askGame("GET", "");
      const move = PLAYERS[options.game](view, roll);
      const reply = await askGame("POST", "/moves", move, ...(hasLesson ? ["confidence"] : []));
      view = reply.state ? reply : view;
      seen.push(...(reply.state ? [move.move, move.answer, view.state] : ["refusal"]));
    }
    return seen;
  }

  return { ask, play };
}
