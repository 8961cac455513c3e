// The guesser's screens.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inSentence, Mixed, ofDeck, thingInSentence } from "../deck-text";
import { useDraft } from "../draft";
import type { Playing } from "../game";
import { ALL_ANSWERS, Answers, GUESS_REPLIES, PlayAgain, Undo, WhatNext } from "../ui/answers";
import { Orb } from "../ui/orb";
import { Prompt } from "../ui/prompt";
import { Reveal } from "../ui/reveal";
import { Waiting } from "../ui/waiting";
import type { GuessView, Thing } from "../views";
import { useAloud } from "../voice";
import { percent, words } from "../words";
import { Cast, portrayed, useCast } from "./cast";
import { History, Peek } from "./notes";
import { Teach } from "./teach";

const text = words.guess;

/** Once the player has won, Hunch offers to stop again after this many turns. */
const TURNS_BETWEEN_OFFERS = 5;

function Status({ view }: { view: GuessView }): JSX.Element {
  if (view.thing)
    return (
      <p class="status">
        <Mixed text={text.followUp(thingInSentence(view.language, view.thing))} />
      </p>
    );
  const sure = text.sure(percent(Math.min(view.confidence, 0.99)));
  return (
    <div class="status">
      <span>
        {view.turn <= view.turns ? text.turnOf(view.turn, view.turns) : text.turn(view.turn)}
      </span>
      <span class="gauge">
        <meter aria-label={text.gauge} value={view.confidence} />
        {sure}
      </span>
      <span>{text.guessesLeft(view.guesses_left)}</span>
    </div>
  );
}

type StageProps = Playing<GuessView> & { cast: Thing[] };

function whatToThinkOf(view: GuessView, cast: Thing[]): string {
  if (cast.length > 0) return text.thinkOfThese;
  return view.think_of
    ? text.thinkOf(inSentence(view.language, view.think_of))
    : text.thinkOfDeck(view.deck);
}

function Asking({ view, send, cast, onTell }: StageProps & { onTell: () => void }): JSX.Element {
  const opening = view.answers.length === 0 && !view.thing ? whatToThinkOf(view, cast) : undefined;
  return (
    <section class="stage">
      <Status view={view} />
      {view.guess && <Reveal thing={portrayed(view.guess, cast)} />}
      {!view.guess &&
        (cast.length > 0 && !view.thing ? (
          <Cast cast={cast} />
        ) : (
          <Orb level={view.confidence} mood="thinking" />
        ))}
      {opening && (
        <p class="topic">
          <Mixed text={opening} />
        </p>
      )}
      <Prompt
        lead={opening}
        text={
          view.guess
            ? text.isIt(thingInSentence(view.language, view.guess))
            : ofDeck(view.question?.wording ?? view.question?.text ?? "")
        }
      />
      <Answers choices={view.guess ? GUESS_REPLIES : ALL_ANSWERS} view={view} send={send} />
      {view.guess?.general && <p class="muted">{text.closeHint}</p>}
      <div class="row">
        <Undo view={view} send={send} />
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
  const named = thingInSentence(view.language, thing);
  if (!view.learning) return text.notLearned(named);
  if (view.pending) return text.pending(named);
  return view.new ? text.learnedNew(named) : text.learnedMore(named);
}

function Ending({ view, send, thing }: Playing<GuessView> & { thing: Thing }): JSX.Element {
  return (
    <section class="stage">
      <Reveal thing={thing} isNamed />
      <Prompt text={verdict(view, thing)} endsGame />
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
                <td lang={view.language}>{question}</td>
                <td class={answer}>{words.answers[answer]}</td>
                <td class={deck}>{words.answers[deck]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        !view.new && <p class="muted">{text.agreed}</p>
      )}
      <WhatNext view={view} send={send} />
    </section>
  );
}

/** Whether the player has asked for the form at this turn. */
function useTelling(view: GuessView): [boolean, (isTelling: boolean) => void] {
  const [toldAt, setToldAt] = useDraft("telling", view.id, 0);
  return [toldAt === view.revision, (isTelling) => setToldAt(isTelling ? view.revision : 0)];
}

function Stage({ view, send, cast }: StageProps): JSX.Element {
  const isAloud = useAloud();
  const [isTelling, setTelling] = useTelling(view);
  const [declinedAt, setDeclinedAt] = useState<number>();
  if (view.thing && !view.follow_up)
    return <Ending view={view} send={send} thing={portrayed(view.thing, cast)} />;

  const isStumped = view.state === "stumped";
  const isOffering =
    view.player_won &&
    (declinedAt === undefined || view.revision >= declinedAt + TURNS_BETWEEN_OFFERS);
  if (view.thing || !(isStumped || isOffering || isTelling)) {
    return <Asking view={view} send={send} cast={cast} onTell={() => setTelling(true)} />;
  }
  const resume = () => {
    setTelling(false);
    if (view.player_won) setDeclinedAt(view.revision);
  };
  const hasWon = isStumped || view.player_won;
  const wonOrNot = view.player_won ? text.youWin : text.whatWasIt;
  return (
    <section class="stage teaching">
      <Orb level={0} mood="surprised" />
      <Prompt text={isStumped ? text.stumped : wonOrNot} endsGame={hasWon} />
      {hasWon && isAloud && <PlayAgain send={send} />}
      <Teach view={view} send={send} />
      <div class="row">
        <Undo view={view} send={send} isBesideForm />
        {!isStumped && (
          <button type="button" class="quiet" onClick={resume}>
            {view.player_won ? text.keepTrying : text.goBack}
          </button>
        )}
        {hasWon && !isAloud && <PlayAgain send={send} class="" />}
      </div>
    </section>
  );
}

export function GuessGame({ view, send }: Playing<GuessView>): JSX.Element {
  const cast = useCast(view);
  if (!cast) return <Waiting />;
  return (
    <main class="guess">
      <Stage view={view} send={send} cast={cast} />
      <div class="notes">
        {!view.thing && <Peek view={view} />}
        <History view={view} send={send} />
      </div>
    </main>
  );
}
