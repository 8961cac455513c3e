// Guess Who between two people.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "../address";
import type { Playing, Send } from "../game";
import { remember } from "../memory";
import { Panel } from "../ui/panel";
import { Prompt } from "../ui/prompt";
import type { FriendsView } from "../views";
import { Secrets } from "../who/board";
import { Duel } from "../who/duel";
import { words } from "../words";
import { Invite } from "./invite";
import { Talk } from "./talk";

const text = words.friends;

function verdict({ state, series_over }: FriendsView): string {
  if (series_over) return state === "won" ? text.wonSeries : text.lostSeries;
  return state === "won" ? words.who.won : text.lost;
}

function Ending({ view, send, score }: Playing<FriendsView> & { score: string }): JSX.Element {
  const { ending, rematch, series_over } = view;
  return (
    <Panel>
      <Prompt text={verdict(view)} />
      <Secrets view={view} />
      {ending && <p>{text.guessed[ending.by](ending.guess)}</p>}
      <p class="score">{score}</p>
      {!series_over && <p class="muted">{text.goal(view.wins.needed)}</p>}
      <div role="status">
        {rematch?.you && <p class="advice">{text.youAsked}</p>}
        {rematch?.opponent && <p class="advice">{text.friendAsked}</p>}
      </div>
      <div class="row">
        {!rematch?.you && (
          <button type="button" class="big primary" onClick={() => send({ move: "new" })}>
            {series_over ? text.newSeries : text.rematch}
          </button>
        )}
        <a class="button quiet" href={HOME}>
          {words.allGames}
        </a>
      </div>
    </Panel>
  );
}

export function FriendsGame({ view, send }: Playing<FriendsView>): JSX.Element {
  const isUnderWay = !view.series_over || Boolean(view.rematch?.you);
  useLayoutEffect(() => {
    remember("friend", isUnderWay ? view.id : undefined);
  }, [view.id, isUnderWay]);
  if (view.invite) return <Invite id={view.id} invite={view.invite} />;
  const score = text.series(view.wins.you, view.wins.opponent);
  // Where both may move at once, a move holds for its round whatever the other has done meanwhile.
  const sendFreely: Send = (move) => send({ ...move, round: view.round });
  if (view.ending) return <Ending view={view} send={sendFreely} score={score} />;
  if (view.talking) return <Talk view={view} send={sendFreely} score={score} />;
  return <Duel view={view} send={send} score={score} />;
}
