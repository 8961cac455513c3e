// The reverse game on the home page: a topic and a difficulty, and the thing of the day.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api";
import { SharedResult } from "../ask/share";
import {
  DIFFICULTIES,
  recallDaily,
  recallDifficulty,
  rememberDifficulty,
  startAsking,
  startDaily,
  today,
} from "../ask/starting";
import { useOutcome } from "../fetched";
import { gameAddress } from "../game";
import { recall, remember } from "../memory";
import type { AskView, Deck } from "../views";
import { words } from "../words";
import { PICTURES, topicsAmong } from "./topics";

const text = words.start;

function Chooser({ decks }: { decks: Deck[] }): JSX.Element {
  const [wanted, setWanted] = useState(recall("topic"));
  const topics = topicsAmong(decks);
  const topic = topics.find(({ name }) => name === wanted)?.name ?? "things";
  const choose = (name: string) => {
    remember("topic", name);
    setWanted(name);
  };
  return (
    <div class="card">
      <h2>{text.reverse}</h2>
      <p class="muted">{text.reverseBlurb}</p>
      <div class="fields">
        <label>
          {text.topic}
          <select value={topic} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            <option value="things">{text.anyTopic}</option>
            {topics.map(({ name, title = name }) => (
              <option key={name} value={name}>
                {PICTURES[name]} {title}
              </option>
            ))}
          </select>
        </label>
        <fieldset class="choice">
          <legend>{text.difficulty}</legend>
          {DIFFICULTIES.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="difficulty"
                defaultChecked={each === recallDifficulty()}
                onChange={() => rememberDifficulty(each)}
              />
              {words.ask.difficulties[each]}
            </label>
          ))}
        </fieldset>
        <button type="button" class="gold" onClick={() => startAsking(topic)}>
          {words.menu.ask.title}
        </button>
      </div>
    </div>
  );
}

function Unplayed(): JSX.Element {
  return (
    <>
      <p class="muted">{text.dailyBlurb}</p>
      <button type="button" class="gold" onClick={startDaily}>
        {text.playDaily}
      </button>
    </>
  );
}

function Played({ id }: { id: string }): JSX.Element {
  const game = useOutcome<AskView>(`games/${id}`);
  if (!game) return <p class="muted">{words.loading}</p>;
  if (game instanceof Refusal || game.day !== today()) return <Unplayed />;
  return (
    <>
      {game.share ? <SharedResult result={game.share} /> : <p class="muted">{text.dailyBlurb}</p>}
      <a class={game.share ? "button quiet" : "button gold"} href={gameAddress(game)}>
        {game.share ? text.reviewDaily : text.resumeDaily}
      </a>
    </>
  );
}

export function Reverse({ decks }: { decks: Deck[] }): JSX.Element {
  const played = recallDaily();
  return (
    <section class="reverse">
      <Chooser decks={decks} />
      <div class="card">
        <h2>{words.ask.daily}</h2>
        {played ? <Played id={played} /> : <Unplayed />}
      </div>
    </section>
  );
}
