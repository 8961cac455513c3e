// Talking mode: the two ask aloud and flip their own cards.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playing } from "../game";
import { Prompt } from "../ui/prompt";
import type { CodeView, Face, FriendsView } from "../views";
import { Board, numberOf, OpponentBoard } from "../who/board";
import { ConfirmGuess, OwnBoard, Speech } from "../who/duel";
import { words } from "../words";

const text = words.friends;

type Props = Playing<FriendsView | CodeView> & { score: string; children?: ComponentChildren };

export function Talk({ view, send, score, children }: Props): JSX.Element {
  const [isGuessing, setGuessing] = useState(false);
  const [suspect, setSuspect] = useState<Face>();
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
        <Speech
          view={view}
          caption={`${words.who.youAre(view.you ?? "")} · ${text.starts[view.starts]}`}
          prompt={<Prompt text={isGuessing ? text.tapToGuess : text.askAloud} />}
        />
        <button
          type="button"
          class={isGuessing ? undefined : "gold"}
          onClick={() => setGuessing(!isGuessing)}
        >
          {isGuessing ? words.cancel : text.makeGuess}
        </button>
        {!isGuessing && children}
        <details>
          <summary>{text.ideas}</summary>
          <ul class="questions" lang={view.language}>
            {view.questions.map(({ number, text: asked }) => (
              <li key={number} dir="auto">
                {asked}
              </li>
            ))}
          </ul>
        </details>
      </section>
      {view.game === "friends" && <OpponentBoard view={view} />}
      {suspect && <ConfirmGuess view={view} send={send} suspect={suspect} onClose={putAside} />}
    </main>
  );
}
