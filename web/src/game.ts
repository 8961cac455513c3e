// A game on the server, and the moves that are on their way to it.
import { useEffect, useReducer, useState } from "preact/hooks";
import { call, orRefusal, Refusal } from "./api";
import { wantsChildrensGames } from "./children";
import { attempt, complain } from "./connection";
import { isForeign } from "./deck-text";
import { forgetDraft } from "./draft";
import { hasSwitchedHere } from "./language";
import { recall, remember } from "./memory";
import { useNews } from "./news";
import { post, useLane, waitingIn } from "./outbox";
import { languageOfTree } from "./tree/starter";
import type { Move, Reply, View } from "./views";
import { playersLanguage } from "./words";

export type Send = (move: Move) => void;
export type Playing<Kind> = { view: Kind; send: Send };

export type Options = { game: string; deck?: string; [option: string]: unknown };

const CONFLICT = 409;

/** Keeps the key of a hidden deck, for every game that is started on it. */
export const rememberKey = (deck: string, key: string): boolean => remember(`key.${deck}`, key);
export const recallKey = (deck?: string): string | undefined => recall(`key.${deck}`);

export const gameAddress = ({ id }: { id: string }): string => `#${id}`;

export function start(options: Options): void {
  const body = {
    ...options,
    key: recallKey(options.deck),
    children: wantsChildrensGames(),
    language: playersLanguage(),
  };
  post({ lane: "start", method: "POST", path: "games", body }, gameAddress({ id: "{id}" }));
}

/** Shows a move that the server has not seen yet, as far as that takes no rule of the game. */
function foresee(view: View, move: Move): View {
  if ("round" in view && move.move === "flip" && move.round === view.round) {
    const faces = view.faces.map((face, index) =>
      index + 1 === move.face ? { ...face, standing: !move.down } : face,
    );
    return { ...view, faces };
  }
  if (view.game === "guess" && move.move === "change") {
    const answers = view.answers.map((given) =>
      given.turn === move.turn ? { ...given, answer: move.answer as Reply } : given,
    );
    return { ...view, answers };
  }
  return { ...view, awaited: move };
}

/** Most moves answer what is on the screen, which the move before them is about to replace. */
function mayFollow(move: Move, earlier: Move): boolean {
  if (earlier.move === "flip") return true;
  const goesOn = earlier.move === "answer" || earlier.move === "change";
  return goesOn && (move.move === "change" || move.move === "reveal");
}

/** A game keeps its language through the move "new", so after a switch it takes a new game. */
function inNewLanguage(view: View): Options | undefined {
  if (view.game === "tree") {
    // Someone may have chosen this tree whatever its language, or have replaced it with their own.
    const language = languageOfTree(view);
    return language && isForeign(language) && hasSwitchedHere() ? { game: "tree" } : undefined;
  }
  if ("round" in view || !isForeign(view.language)) return undefined;
  const { game, deck } = view;
  return view.game === "ask" ? { game, deck, difficulty: view.difficulty } : { game, deck };
}

type Followed = { view?: View; send: Send; refusal?: Refusal; isCutOff: boolean };

export function useGame(id: string): Followed {
  const lane = `games/${id}`;
  // A move's reply and a friend's news may overtake each other.
  const [known, show] = useReducer(
    (shown: View | undefined, next: View) =>
      shown && shown.revision > next.revision ? shown : next,
    undefined,
  );
  const [refusal, setRefusal] = useState<Refusal>();
  const isCutOff = useNews(known?.game === "friends" ? known : undefined, show);

  useEffect(() => {
    attempt(async () => {
      const found = await orRefusal(call<View>("GET", lane));
      if (found instanceof Refusal) setRefusal(found);
      else show(found);
    });
  }, [lane]);

  const letters = useLane<Move, View>(lane, ({ body }, outcome) => {
    if (outcome && !(outcome instanceof Refusal)) return show(outcome);
    if (outcome && outcome.status !== CONFLICT) return complain(outcome.message);
    // If the game has moved on, this move or another tab's has been made already.
    attempt(async () => {
      const now = await call<View>("GET", lane);
      show(now);
      if (outcome && now.revision <= Number(body?.revision)) throw outcome;
    });
  });

  const send: Send = (move) => {
    const earlier = waitingIn<Move>(lane).flatMap(({ body }) => body ?? []);
    if (!known || !earlier.every((each) => mayFollow(move, each))) return;
    if (move.move === "new") forgetDraft("lesson");
    const fresh = move.move === "new" && inNewLanguage(known);
    if (fresh) return start(fresh);
    const before = earlier[earlier.length - 1]?.revision;
    const revision = before === undefined ? known.revision : Number(before) + 1;
    // A move that names its round holds whatever the friend has done meanwhile.
    post({
      lane,
      method: "POST",
      path: `${lane}/moves`,
      body: move.round ? move : { ...move, revision },
    });
  };
  const view = known && letters.flatMap(({ body }) => body ?? []).reduce(foresee, known);
  return { view, send, refusal, isCutOff };
}
