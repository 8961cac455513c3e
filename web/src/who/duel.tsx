// A duel under way, against the computer or a friend.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Mixed, ofDeck } from "../deck-text";
import type { Playing } from "../game";
import { Answers, YES_OR_NO } from "../ui/answers";
import { Confirm } from "../ui/confirm";
import { Prompt } from "../ui/prompt";
import type { DuelView, Face } from "../views";
import { words } from "../words";
import { Asking, type AskingProps } from "./asking";
import { Board, Card, Description, faceNamed, numberOf, OpponentBoard, voiceOf } from "./board";
import { adviceText, TurnLine, turnAloud } from "./turns";

const text = words.who;

function promptOf(view: DuelView): string {
  if (view.state === "waiting")
    return view.question
      ? words.friends.answering(ofDeck(view.question.text))
      : words.friends.thinking;
  if (view.question) return ofDeck(view.question.text);
  return view.questions.some((question) => question.open) ? text.yourTurn : text.mustGuess;
}

type SpeechProps = {
  view: DuelView;
  caption: string;
  prompt: JSX.Element;
  children?: ComponentChildren;
};

/** The player's own card and its traits, beside what they are to do now. */
export function Speech({ view, caption, prompt, children }: SpeechProps): JSX.Element {
  const own = faceNamed(view, view.you);
  return (
    <>
      <div class="speech">
        {own && <Card view={view} face={own} />}
        <div>
          <p class="muted">{caption}</p>
          {prompt}
        </div>
        {children}
      </div>
      {own && (
        <p class={view.deck === "faces" ? "unseen" : "muted traits"}>
          <Description view={view} face={own} />
        </p>
      )}
    </>
  );
}

function Desk({ view, send, onSuspect }: AskingProps): JSX.Element {
  const isAsked = view.state === "question";
  const recent = view.turns.slice(view.question ? -1 : -2);
  // A friend's question comes a while after the answer, which has been read out by then.
  const isNews = view.game === "who" ? isAsked : view.state === "waiting" && !view.question;
  const heard = recent.filter((turn) => turn.by === "you" && isNews).map(turnAloud);
  const prompt = promptOf(view);
  return (
    <section class={`card desk ${isAsked ? "asked" : ""}`}>
      <div class="recent" role="log">
        {recent.map((turn) => (
          <p key={`${turn.by} ${turn.question?.number}`}>
            <TurnLine view={view} turn={turn} />
          </p>
        ))}
      </div>
      <Speech
        view={view}
        caption={isAsked ? voiceOf(view).myTurn : text.youAre(view.you ?? "")}
        prompt={<Prompt text={prompt} lead={heard.join(" ")} />}
      >
        {view.game === "who" && !isAsked && (
          <button type="button" onClick={() => send({ move: "hint" })}>
            {text.hint}
          </button>
        )}
      </Speech>
      <div role="status">
        {view.hint && (
          <p class="advice">
            <Mixed text={adviceText(view.hint)} />
          </p>
        )}
        {view.approximate && <p class="advice">{text.approximate}</p>}
      </div>
      {isAsked && <Answers choices={YES_OR_NO} view={view} send={send} />}
      {view.state === "turn" && (
        <Asking key={view.turns.length} view={view} send={send} onSuspect={onSuspect} />
      )}
    </section>
  );
}

type Suspicion = Playing<DuelView> & { suspect: Face; onClose: () => void };

export function ConfirmGuess({ view, send, suspect, onClose }: Suspicion): JSX.Element {
  return (
    <Confirm
      title={voiceOf(view).confirm(suspect.name)}
      action={text.guess(suspect.name)}
      onAgree={() => send({ move: "guess", face: numberOf(view, suspect) })}
      onClose={onClose}
    >
      <Card view={view} face={suspect} />
      <p class="muted">
        <Description view={view} face={suspect} />
      </p>
      <p>{voiceOf(view).oneGuess}</p>
    </Confirm>
  );
}

type Own = { view: DuelView; score: string; children: ComponentChildren };

export function OwnBoard({ view, score, children }: Own): JSX.Element {
  return (
    <section class="yours">
      <div class="heading">
        <h2>{voiceOf(view).yourBoard(view.faces.filter((face) => face.standing).length)}</h2>
        <p class="score">{score}</p>
      </div>
      {children}
    </section>
  );
}

export function Duel({ view, send, score }: Playing<DuelView> & { score: string }): JSX.Element {
  const [suspect, setSuspect] = useState<Face>();
  return (
    <main class="who">
      <OwnBoard view={view} score={score}>
        <Board view={view} onChoose={view.state === "turn" ? setSuspect : undefined} />
      </OwnBoard>
      <Desk view={view} send={send} onSuspect={setSuspect} />
      <OpponentBoard view={view} />
      {suspect && (
        <ConfirmGuess
          view={view}
          send={send}
          suspect={suspect}
          onClose={() => setSuspect(undefined)}
        />
      )}
    </main>
  );
}
