// Talking mode: the two ask aloud and flip their own cards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playing } from "../game";
import { Prompt } from "../ui/prompt";
import type { Face, FriendsView } from "../views";
import { Board, Card, describe, faceNamed, numberOf, OpponentBoard } from "../who/board";
import { ConfirmGuess, OwnBoard } from "../who/duel";
import { words } from "../words";

const text = words.friends;

export function Talk({ view, send, score }: Playing<FriendsView> & { score: string }): JSX.Element {
  const [isGuessing, setGuessing] = useState(false);
  const [suspect, setSuspect] = useState<Face>();
  const own = faceNamed(view, view.you);
  const flip = (face: Face) =>
    send({ move: "flip", face: numberOf(view, face), down: face.standing });
  const putAside = () => {
    setSuspect(undefined);
    setGuessing(false);
  };
  return (
    <main class="who">
      <OwnBoard view={view} score={score}>
        <Board view={view} flips={!isGuessing} onChoose={isGuessing ? setSuspect : flip} />
      </OwnBoard>
      <section class="card desk talk">
        <div class="speech">
          {own && <Card view={view} face={own} />}
          <div>
            <p class="muted">
              {words.who.youAre(view.you ?? "")} · {text.starts[view.starts]}
            </p>
            <Prompt text={isGuessing ? text.tapToGuess : text.askAloud} />
          </div>
        </div>
        {own && (
          <p class={view.deck === "faces" ? "unseen" : "muted traits"}>{describe(view, own)}</p>
        )}
        <button
          type="button"
          class={isGuessing ? undefined : "gold"}
          onClick={() => setGuessing(!isGuessing)}
        >
          {isGuessing ? words.cancel : text.makeGuess}
        </button>
        <details>
          <summary>{text.ideas}</summary>
          <ul class="questions">
            {view.questions.map(({ number, text: asked }) => (
              <li key={number} dir="auto">
                {asked}
              </li>
            ))}
          </ul>
        </details>
      </section>
      <OpponentBoard view={view} />
      {suspect && <ConfirmGuess view={view} send={send} suspect={suspect} onClose={putAside} />}
    </main>
  );
}
