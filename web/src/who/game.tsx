// Guess Who: picking a face, then the duel.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { createGame, gameAddress, type Playing } from "../game";
import { recall, remember } from "../memory";
import { useAttempt } from "../trouble";
import { Prompt } from "../ui/prompt";
import type { Face, WhoView } from "../views";
import { words } from "../words";
import { Board, faceNamed, numberOf } from "./board";
import { Duel } from "./duel";
import { Ending } from "./ending";

const text = words.who;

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

export function WhoGame({ view, send }: Playing<WhoView>): JSX.Element {
  if (view.state === "pick") return <Pick view={view} send={send} />;
  if (view.review) return <Ending view={view} send={send} />;
  return <Duel view={view} send={send} score={text.score(view.points, view.total_points)} />;
}
