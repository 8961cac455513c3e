// Guess Who: picking a face, then the duel.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playing } from "../game";
import { recall, remember } from "../memory";
import { Prompt } from "../ui/prompt";
import type { Face, WhoView } from "../views";
import { listed, words } from "../words";
import { Board, numberOf } from "./board";
import { Duel } from "./duel";
import { Ending } from "./ending";

const text = words.who;

function Pick({ view, send }: Playing<WhoView>): JSX.Element {
  const [opponent, setOpponent] = useState(recall("opponent") ?? view.opponent);
  const [typed, setTyped] = useState(recall("player") ?? "");

  const pick = (face?: Face) => {
    remember("opponent", opponent);
    remember("player", typed.trim());
    send({ move: "pick", face: face && numberOf(view, face), opponent, player: typed.trim() });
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
          {Object.entries(words.opponents).map(([key, label]) => (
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
      {view.twins.length > 0 && (
        <p class="advice">{text.twins(view.twins.map((names) => listed(names)).join("; "))}</p>
      )}
      <Board view={view} onChoose={pick} />
    </main>
  );
}

export function WhoGame({ view, send }: Playing<WhoView>): JSX.Element {
  if (view.state === "pick") return <Pick view={view} send={send} />;
  if (view.review) return <Ending view={view} send={send} />;
  return <Duel view={view} send={send} score={text.score(view.points, view.total_points)} />;
}
