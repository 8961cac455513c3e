// Guess Who: picking a face, then the duel.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { createGame, gameAddress, type Playing } from "../game";
import { recall, remember } from "../memory";
import { useAttempt } from "../trouble";
import { Answers, YES_OR_NO } from "../ui/answers";
import { Confirm } from "../ui/confirm";
import { Prompt } from "../ui/prompt";
import type { Face, WhoView } from "../views";
import { words } from "../words";
import { Board, Card, describe, faceNamed, OpponentBoard } from "./board";
import { Ending } from "./ending";
import { adviceText, askedIn, TurnLine } from "./turns";

const text = words.who;

/** By number, since two names may share a word. */
const numberOf = (view: WhoView, face: Face): number => view.faces.indexOf(face) + 1;

function Pick({ view, send }: Playing<WhoView>): JSX.Element {
  const attempt = useAttempt();
  const [opponent, setOpponent] = useState(view.opponent);
  const [typed, setTyped] = useState(recall("player") ?? "");

  // The opponent and the player are fixed when a game is made, so a change makes another.
  const pick = (face?: Face) => {
    const player = typed.trim() || undefined;
    remember("opponent", opponent);
    remember("player", player);
    if (opponent === view.opponent && (player ?? view.player) === view.player) {
      return send({ move: "pick", face: face && numberOf(view, face) });
    }
    attempt(async () => {
      const other = (await createGame({
        game: "who",
        deck: view.deck,
        opponent,
        player,
      })) as WhoView;
      const same = faceNamed(other, face?.name);
      // A large deck deals another board, and then the player picks again.
      if (same || !face)
        await call("POST", `games/${other.id}/moves`, {
          move: "pick",
          face: same && numberOf(other, same),
        });
      location.replace(gameAddress(other));
    });
  };

  return (
    <main class="who-pick">
      <Prompt text={text.pick} />
      <div class="settings">
        <label>
          {text.player}
          <input
            value={typed}
            maxLength={40}
            autocomplete="nickname"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <fieldset class="choice">
          <legend>{text.opponent}</legend>
          {Object.entries(text.opponents).map(([key, label]) => (
            <label key={key}>
              <input
                type="radio"
                name="opponent"
                checked={key === opponent}
                onChange={() => setOpponent(key)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <button type="button" class="primary" onClick={() => pick()}>
          {text.anyFace}
        </button>
      </div>
      {view.twins.length > 0 && <p class="advice">{text.twins(view.twins)}</p>}
      <Board view={view} onChoose={pick} />
    </main>
  );
}

function Questions({ view, send }: Playing<WhoView>): JSX.Element {
  return (
    <ul class="questions">
      {view.questions
        .filter((question) => question.open)
        .map(({ number, text: asked, yes }) => (
          <li key={number}>
            <button
              type="button"
              class={view.hint?.question?.number === number ? "gold" : undefined}
              onClick={() => send({ move: "ask", question: number })}
            >
              <span dir="auto">{asked}</span>
              <small aria-hidden="true" title={text.saysYes(yes)}>
                {yes}
              </small>
              <span class="unseen">{text.saysYes(yes)}</span>
            </button>
          </li>
        ))}
    </ul>
  );
}

function Desk({ view, send }: Playing<WhoView>): JSX.Element {
  const own = faceNamed(view, view.you);
  const recent = view.turns.slice(view.question ? -1 : -2);
  const heard = recent
    .filter((turn) => turn.by === "you" && view.question)
    .map((turn) => `${askedIn(turn)} ${words.answers[turn.answer]}. `);
  const yours = view.questions.some((question) => question.open) ? text.yourTurn : text.mustGuess;
  const prompt = view.question?.text ?? yours;
  return (
    <section class={`card desk ${view.question ? "asked" : ""}`}>
      <div class="recent" role="log">
        {recent.map((turn) => (
          <p key={`${turn.by} ${turn.question?.number}`}>
            <TurnLine turn={turn} />
          </p>
        ))}
      </div>
      <div class="speech">
        {own && <Card view={view} face={own} />}
        <div>
          <p class="muted">{view.question ? text.myTurn : text.youAre(view.you ?? "")}</p>
          <Prompt text={prompt} spoken={heard.join("") + prompt} />
        </div>
        {!view.question && (
          <button type="button" onClick={() => send({ move: "hint" })}>
            {text.hint}
          </button>
        )}
      </div>
      {own && (
        <p class={view.deck === "faces" ? "unseen" : "muted traits"}>{describe(view, own)}</p>
      )}
      <div role="status">
        {view.hint && <p class="advice">{adviceText(view.hint)}</p>}
        {view.approximate && <p class="advice">{text.approximate}</p>}
      </div>
      {view.question ? (
        <Answers choices={YES_OR_NO} send={send} />
      ) : (
        <Questions view={view} send={send} />
      )}
    </section>
  );
}

function Duel({ view, send }: Playing<WhoView>): JSX.Element {
  const [suspect, setSuspect] = useState<Face>();
  return (
    <main class="who">
      <section class="yours">
        <div class="heading">
          <h2>{text.yourBoard(view.faces.filter((face) => face.standing).length)}</h2>
          <p class="score">{text.score(view.points, view.total_points)}</p>
        </div>
        <Board view={view} onChoose={view.question ? undefined : setSuspect} />
      </section>
      <Desk view={view} send={send} />
      <OpponentBoard view={view} />
      {suspect && (
        <Confirm
          title={text.confirm(suspect.name)}
          action={text.guess(suspect.name)}
          onAgree={() => send({ move: "guess", face: numberOf(view, suspect) })}
          onClose={() => setSuspect(undefined)}
        >
          <Card view={view} face={suspect} />
          <p class="muted">{describe(view, suspect)}</p>
          <p>{text.oneGuess}</p>
        </Confirm>
      )}
    </main>
  );
}

export function WhoGame({ view, send }: Playing<WhoView>): JSX.Element {
  if (view.state === "pick") return <Pick view={view} send={send} />;
  return view.review ? <Ending view={view} send={send} /> : <Duel view={view} send={send} />;
}
