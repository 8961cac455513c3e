// A player's turn to ask: in their own words, or by tapping one of the board's questions.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { attempt } from "../connection";
import { Mixed, ofDeck } from "../deck-text";
import type { Playing } from "../game";
import { QuestionBox } from "../ui/question-box";
import type { DuelView, Face, Meaning } from "../views";
import { words } from "../words";

const text = words.who;

export type AskingProps = Playing<DuelView> & { onSuspect: (face: Face) => void };

type Doubt = Meaning & { typed: string };

function reasonFor(view: DuelView, { why = "ambiguous", spent = 0, sure, faces }: Doubt): string {
  const named = sure && faces.length === 1 ? view.faces[(faces[0] ?? 0) - 1] : undefined;
  if (named && !named.standing) return `${words.labelled(named.name, text.down)}.`;
  if (why === "spent") return text.spent(ofDeck(view.questions[spent - 1]?.text ?? ""));
  return why === "ambiguous" || why === "absent" ? text[why] : words.ask.why[why];
}

type QuestionsProps = AskingProps & { doubt?: Doubt };

/** What may have been meant comes first. */
function Questions({ view, send, onSuspect, doubt }: QuestionsProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const hinted = view.hint?.question?.number;
  const near = doubt?.questions ?? [];
  const suspects = doubt?.faces.flatMap((number) => view.faces[number - 1] ?? []) ?? [];
  const questions = [
    ...near.flatMap((number) => view.questions[number - 1] ?? []),
    ...view.questions.filter(({ number }) => !near.includes(number)),
  ];
  useEffect(() => {
    if (hinted) list.current?.querySelector(".gold")?.scrollIntoView({ block: "nearest" });
  }, [hinted]);
  useEffect(() => {
    if (doubt) list.current?.scrollTo(0, 0);
  }, [doubt]);
  return (
    <ul class="questions" ref={list}>
      {suspects
        .filter((face) => face.standing)
        .map((face) => (
          <li key={face.name}>
            <button type="button" class="primary" onClick={() => onSuspect(face)}>
              <span dir="auto">{words.guess.isIt(face.name)}</span>
            </button>
          </li>
        ))}
      {questions
        .filter((question) => question.open)
        .map(({ number, text: asked, yes }) => (
          <li key={number}>
            <button
              type="button"
              class={`${hinted === number ? "gold" : near.includes(number) ? "primary" : ""} ${view.awaited?.question === number ? "awaited" : ""}`}
              onClick={() => send({ move: "ask", question: number })}
            >
              <span dir="auto" lang={view.language}>
                {asked}
              </span>
              <small aria-hidden="true" title={text.saysYes(yes)}>
                {yes}
              </small>
              <span class="unseen">{text.saysYes(yes)}</span>
            </button>
          </li>
        ))}
    </ul>
  );
}

export function Asking({ view, send, onSuspect }: AskingProps): JSX.Element {
  const [doubt, setDoubt] = useState<Doubt>();
  const [isLookingUp, setLookingUp] = useState(false);
  const isStillTurn = useRef(true);
  // A hint may be asked for while the words are being looked up, and moves the game on.
  const now = useRef({ view, send });
  now.current = { view, send };
  useEffect(
    () => () => {
      isStillTurn.current = false;
    },
    [],
  );

  const follow = (typed: string, meant: Meaning): boolean => {
    const { view, send } = now.current;
    if (!isStillTurn.current || view.awaited) return false;
    const isClear = meant.sure && meant.questions.length + meant.faces.length === 1;
    const suspect = view.faces[(meant.faces[0] ?? 0) - 1];
    setDoubt(isClear && (suspect?.standing ?? true) ? undefined : { ...meant, typed });
    if (isClear && !suspect) send({ move: "ask", question: typed });
    if (isClear && suspect?.standing) onSuspect(suspect);
    return true;
  };
  // The words are looked up first, so that a guess is confirmed and a doubt is put in the
  // player's language.
  const lookUp = async (typed: string) => {
    let isTaken = false;
    setLookingUp(true);
    await attempt(async () => {
      const path = `games/${view.id}/meaning?typed=${encodeURIComponent(typed)}`;
      const meant = await call<Meaning>("GET", path);
      isTaken = follow(typed, meant);
    });
    setLookingUp(false);
    return isTaken;
  };

  return (
    <>
      <QuestionBox
        subject={view.id}
        isBusy={isLookingUp || view.awaited !== undefined}
        onAsk={lookUp}
      />
      <div role="status">
        {doubt && (
          <p class="advice doubt">
            <bdi>{words.ask.quoted(doubt.typed)}</bdi> <Mixed text={reasonFor(view, doubt)} />{" "}
            {words.ask.noTurn}
          </p>
        )}
      </div>
      <Questions view={view} send={send} onSuspect={onSuspect} doubt={doubt} />
    </>
  );
}
