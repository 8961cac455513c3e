// The reverse game's screens: Hunch has the secret, and the player asks.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inSentence, Mixed, ofDeck, thingInSentence } from "../deck-text";
import type { Playing } from "../game";
import { portrayed, useCast } from "../guess/cast";
import { isTouchScreen } from "../taps";
import { WhatNext } from "../ui/answers";
import { Confirm } from "../ui/confirm";
import { Icon } from "../ui/icon";
import { Orb } from "../ui/orb";
import { Prompt } from "../ui/prompt";
import { QuestionBox } from "../ui/question-box";
import { Reveal } from "../ui/reveal";
import type { AskReply, AskView, Thing } from "../views";
import { words } from "../words";
import { Questions, Things } from "./offers";
import { SharedResult } from "./share";
import { noteIfDaily, startAsking } from "./starting";
import { answerText, Turns, takenFor } from "./turns";

const text = words.ask;

function Status({ view }: { view: AskView }): JSX.Element {
  return (
    <div class="status">
      <span>{words.guess.turnOf(view.turn, view.turns)}</span>
      <span>{view.day ? text.daily : text.difficulties[view.difficulty]}</span>
    </div>
  );
}

/** What Hunch says: the question that it answers, the answer, and a word more. */
type Speech = { asked?: string; answer: string; tone: string; note?: string };

function opening({ deck, language, think_of }: AskView): Speech {
  const ofTopic = think_of
    ? text.thinkingOf(inSentence(language, think_of))
    : text.thinkingOfDeck(deck);
  return { answer: deck === "things" ? text.thinking : ofTopic, tone: "wordy" };
}

function speechOf(reply: AskReply): Speech {
  if (reply.why)
    return {
      asked: text.quoted(ofDeck(reply.typed ?? "")),
      answer: text.why[reply.why],
      tone: "wordy",
      note: text.noTurn,
    };
  const asked = takenFor(reply);
  if (reply.unknown) return { asked, answer: text.unknown, tone: "wordy", note: text.noTurn };
  const note = reply.close ? text.close : undefined;
  return { asked, answer: answerText(reply), tone: reply.answer, note };
}

function moodOf(reply?: AskReply): "happy" | "thinking" | "surprised" {
  if (reply?.why || reply?.unknown) return "surprised";
  return !reply || reply.answer === "yes" || reply.answer === "probably" ? "happy" : "thinking";
}

/** It is made anew for each move, so that a second "No" is seen and heard as one. */
function Said({ view }: { view: AskView }): JSX.Element {
  const { asked, answer, tone, note } = view.reply ? speechOf(view.reply) : opening(view);
  const aside = [note, view.turn === view.turns && text.lastTurn].filter(Boolean).join(" ");
  const said = useRef<HTMLDivElement>(null);
  // What was tapped may be far down the page.
  useLayoutEffect(() => {
    if (view.reply) said.current?.scrollIntoView({ block: "nearest" });
  }, [view.reply]);
  return (
    <div ref={said} class="said" aria-live="polite" aria-busy={view.awaited !== undefined}>
      <Orb level={view.answers.length / view.turns} mood={moodOf(view.reply)} />
      <div key={view.revision} class={`bubble ${tone}`}>
        {asked && (
          <p class="asked" dir="auto">
            <Mixed text={asked} />
          </p>
        )}
        <Prompt lead={asked} text={answer} trail={aside} />
        {aside && <p class="aside">{aside}</p>}
      </div>
    </div>
  );
}

/** A phone's keyboard takes half of the screen, so the page's header gives up its share. */
function makeRoomForKeyboard({ target, currentTarget }: JSX.TargetedFocusEvent<HTMLElement>): void {
  if (target instanceof HTMLInputElement && isTouchScreen()) currentTarget.scrollIntoView();
}

function Asking({ view, send }: Playing<AskView>): JSX.Element {
  const [guessingAt, setGuessingAt] = useState<number>();
  const [isGivingUp, setGivingUp] = useState(false);
  const isGuessing = guessingAt === view.revision;
  return (
    <section class="stage asking" onFocusIn={makeRoomForKeyboard}>
      <Status view={view} />
      <Said view={view} />
      <QuestionBox
        subject={view.id}
        isBusy={view.awaited !== undefined}
        onAsk={(question) => void send({ move: "ask", text: question })}
      />
      {isGuessing ? <Things view={view} send={send} /> : <Questions view={view} send={send} />}
      <div class="row">
        <button
          type="button"
          class="gold"
          onClick={() => setGuessingAt(isGuessing ? undefined : view.revision)}
        >
          <Icon name={isGuessing ? "undo" : "centre"} />
          {isGuessing ? text.backToIdeas : text.guess}
        </button>
        <button
          type="button"
          class="quiet"
          disabled={view.hints_left === 0}
          onClick={() => send({ move: "hint" })}
        >
          <Icon name="bulb" />
          {text.hint(view.hints_left)}
        </button>
        <button type="button" class="quiet" onClick={() => setGivingUp(true)}>
          <Icon name="flag" />
          {text.giveUp}
        </button>
      </div>
      {isGivingUp && (
        <Confirm
          title={text.sureToGiveUp}
          action={text.showMe}
          onAgree={() => send({ move: "give_up" })}
          onClose={() => setGivingUp(false)}
        />
      )}
    </section>
  );
}

function Ending({ view, send, secret }: Playing<AskView> & { secret: Thing }): JSX.Element {
  const itWas = text.itWas(thingInSentence(view.language, secret));
  const cast = useCast(view) ?? [];
  const hasWon = view.state === "won";
  useLayoutEffect(() => void scrollTo(0, 0), []);
  // The move "new" would replace the day's game, whose result the home page shows.
  const playAgain = view.day ? () => startAsking(view.deck) : send;
  return (
    <section class="stage">
      <Reveal thing={portrayed(secret, cast)} isNamed={hasWon} />
      <Prompt
        lead={hasWon ? itWas : undefined}
        text={hasWon ? text.gotIt(view.answers.length) : itWas}
        endsGame
      />
      {view.share && <SharedResult result={view.share} />}
      <WhatNext view={view} send={playAgain} />
    </section>
  );
}

export function AskGame({ view, send }: Playing<AskView>): JSX.Element {
  const { id, day, secret } = view;
  useLayoutEffect(() => noteIfDaily({ id, day }), [id, day]);
  return (
    <main class="guess ask">
      {secret ? (
        <Ending view={view} send={send} secret={secret} />
      ) : (
        <Asking view={view} send={send} />
      )}
      <div class="notes">
        <Turns view={view} />
      </div>
    </main>
  );
}
