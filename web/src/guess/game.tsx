// The guesser's screens.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playing } from "../game";
import { ALL_ANSWERS, Answers, GUESS_REPLIES, PlayAgain, Undo } from "../ui/answers";
import { Orb } from "../ui/orb";
import { Picture } from "../ui/picture";
import { Prompt } from "../ui/prompt";
import type { GuessView, Thing } from "../views";
import { words } from "../words";
import { History, Peek } from "./notes";
import { Teach } from "./teach";

const text = words.guess;

/** Once the player has won, Hunch offers to stop again after this many turns. */
const TURNS_BETWEEN_OFFERS = 5;

function Reveal({ thing }: { thing: Thing }): JSX.Element {
  return (
    <div class="reveal" key={thing.name}>
      <Picture name={thing.name} emoji={thing.emoji} portrait={thing.picture} />
      {thing.description && <p dir="auto">{thing.description}</p>}
    </div>
  );
}

function Status({ view }: { view: GuessView }): JSX.Element {
  if (view.thing) return <p class="status">{text.followUp(view.thing.text)}</p>;
  const sure = text.sure(words.percent(Math.min(view.confidence, 0.99)));
  return (
    <div class="status">
      <span>{text.turn(view.turn, view.turns)}</span>
      <span class="gauge">
        <meter aria-label={text.gauge} value={view.confidence} />
        {sure}
      </span>
      <span>{text.guessesLeft(view.guesses_left)}</span>
    </div>
  );
}

function Asking({ view, send, onTell }: Playing<GuessView> & { onTell: () => void }): JSX.Element {
  return (
    <section class="stage">
      <Status view={view} />
      {view.guess ? <Reveal thing={view.guess} /> : <Orb level={view.confidence} mood="thinking" />}
      {view.think_of && view.answers.length === 0 && !view.thing && (
        <p class="topic">{text.thinkOf(view.think_of)}</p>
      )}
      <Prompt
        text={
          view.guess
            ? text.isIt(view.guess.text)
            : (view.question?.wording ?? view.question?.text ?? "")
        }
      />
      <Answers choices={view.guess ? GUESS_REPLIES : ALL_ANSWERS} send={send} />
      {view.guess?.general && <p class="muted">{text.closeHint}</p>}
      <div class="row">
        <Undo isAllowed={view.can_undo} send={send} />
        {!view.thing && (
          <button type="button" class="quiet" onClick={onTell}>
            {text.tell}
          </button>
        )}
      </div>
    </section>
  );
}

function verdict(view: GuessView, thing: Thing): string {
  if (view.state === "won") return view.player_won ? text.gotItLate : text.gotIt(view.turn);
  if (!view.learning) return text.notLearned(thing.text);
  if (view.pending) return text.pending(thing.text);
  return view.new ? text.learnedNew(thing.text) : text.learnedMore(thing.text);
}

function Ending({ view, send, thing }: Playing<GuessView> & { thing: Thing }): JSX.Element {
  return (
    <section class="stage">
      <Reveal thing={thing} />
      <Prompt text={verdict(view, thing)} />
      {view.disagreements?.length ? (
        <table class="disagreements">
          <caption>{text.disagreed}</caption>
          <thead>
            <tr>
              <th>{text.question}</th>
              <th>{text.youSaid}</th>
              <th>{text.iThought}</th>
            </tr>
          </thead>
          <tbody>
            {view.disagreements.map(({ turn, question, answer, deck }) => (
              <tr key={turn}>
                <td>{question}</td>
                <td class={answer}>{words.answers[answer]}</td>
                <td class={deck}>{words.answers[deck]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        !view.new && <p class="muted">{text.agreed}</p>
      )}
      <PlayAgain send={send} />
    </section>
  );
}

function Stage({ view, send }: Playing<GuessView>): JSX.Element {
  const [toldAt, setToldAt] = useState<number>();
  const [declinedAt, setDeclinedAt] = useState<number>();
  if (view.thing && !view.follow_up) return <Ending view={view} send={send} thing={view.thing} />;

  const isStumped = view.state === "stumped";
  const isOffering =
    view.player_won &&
    (declinedAt === undefined || view.revision >= declinedAt + TURNS_BETWEEN_OFFERS);
  if (view.thing || !(isStumped || isOffering || toldAt === view.revision)) {
    return <Asking view={view} send={send} onTell={() => setToldAt(view.revision)} />;
  }
  const resume = () => {
    setToldAt(undefined);
    if (view.player_won) setDeclinedAt(view.revision);
  };
  const wonOrNot = view.player_won ? text.youWin : text.whatWasIt;
  return (
    <section class="stage teaching">
      <Orb level={0} mood="surprised" />
      <Prompt text={isStumped ? text.stumped : wonOrNot} />
      <Teach view={view} send={send} />
      <div class="row">
        <Undo isAllowed={view.can_undo} send={send} />
        <button
          type="button"
          class="quiet"
          onClick={isStumped ? () => send({ move: "new" }) : resume}
        >
          {isStumped ? words.playAgain : view.player_won ? text.keepTrying : text.goBack}
        </button>
      </div>
    </section>
  );
}

export function GuessGame({ view, send }: Playing<GuessView>): JSX.Element {
  return (
    <main class="guess">
      <Stage view={view} send={send} />
      <div class="notes">
        {!view.thing && <Peek view={view} />}
        <History view={view} send={send} />
      </div>
    </main>
  );
}
