// The owner's say over what is learned: the switches, and the lessons to approve or withdraw.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { Refusal } from "../api";
import { complain } from "../connection";
import { useFetchedAnew } from "../fetched";
import { post, useLane, waitingIn } from "../outbox";
import { useSession } from "../session";
import { useTitles } from "../titles";
import { Confirm } from "../ui/confirm";
import { Switch } from "../ui/switch";
import type { Lesson, Settings } from "../views";
import { words } from "../words";
import { LessonRow, nameOfPlayer, type Verdict } from "./lesson";
import { useSetting } from "./setting";

const text = words.owner;

type Filter = { status?: string; player?: string; since?: number; until?: number };
type Listed = { total: number; withdrawn: number; as_of: string; lessons: Lesson[] };

const PAGE = 100;
const given = (filter: object): [string, string][] =>
  Object.entries(filter).filter(([, value]) => value);

/** On a device there are no strangers, and so nothing to review. */
const SWITCHES = host.device ? (["learning"] as const) : (["learning", "review"] as const);

function Switches(): JSX.Element {
  const [settings, change] = useSetting<Settings>("PATCH", "settings");
  return (
    <div class="actions">
      {settings &&
        SWITCHES.map((name) => (
          <Switch
            key={name}
            isOn={settings[name]}
            isFixed={settings.fixed.includes(name)}
            onChange={(isOn) => change({ [name]: isOn })}
          >
            {text.switches[name]}
          </Switch>
        ))}
      {SWITCHES.some((name) => settings?.fixed.includes(name)) && <p class="muted">{text.fixed}</p>}
    </div>
  );
}

function Filters({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (part: Filter) => void;
}): JSX.Element {
  // A field gives a minute, and a period takes in the whole of its last one.
  const moment = (name: "since" | "until", seconds: number) => (
    <label>
      {text[name]}
      <input
        type="datetime-local"
        onChange={({ currentTarget: { value } }) =>
          onChange({ [name]: value ? Math.max(1, Date.parse(value) / 1000 + seconds) : undefined })
        }
      />
    </label>
  );
  return (
    <div class="fields">
      <fieldset class="choice">
        <legend>{text.show}</legend>
        {Object.entries({ ...text.statuses, "": text.anyStatus }).map(([status, label]) => (
          <label key={status}>
            <input
              type="radio"
              name="status"
              checked={status === filter.status}
              onChange={() => onChange({ status })}
            />
            {label}
          </label>
        ))}
      </fieldset>
      {moment("since", 0)}
      {moment("until", 59)}
      {filter.player && (
        <button type="button" class="gold" onClick={() => onChange({ player: undefined })}>
          {text.anyPlayer(nameOfPlayer(filter.player))}
        </button>
      )}
    </div>
  );
}

function extent(skipped: number, shown: number, total: number): string {
  if (shown === 0) return text.none;
  const all = words.counts.lessons(total);
  return shown < total ? text.shown(skipped + 1, skipped + shown, all) : all;
}

export function Lessons(): JSX.Element {
  const { pending, refresh } = useSession();
  const [filter, setFilter] = useState<Filter>({ status: pending ? "pending" : "" });
  const titleOf = useTitles();
  const [skip, setSkip] = useState(0);
  const [changes, setChanges] = useState(0);
  // What the owner is asked about is what goes, whatever comes in meanwhile.
  const [doomed, setDoomed] = useState<{ count: number; filter: object }>();
  const query = new URLSearchParams(given({ ...filter, skip }));
  const [listed, isCurrent] = useFetchedAnew<Listed>(`lessons?${query}`, changes);
  const { total = 0, withdrawn = 0, as_of, lessons = [] } = listed ?? {};
  // Judging the lessons of the last page may leave it empty.
  useEffect(() => {
    if (skip > 0 && skip >= total) setSkip(skip - PAGE);
  }, [skip, total]);

  const narrow = (part: Filter) => {
    setFilter({ ...filter, ...part });
    setSkip(0);
  };
  const verdicts = useLane<{ id?: string }, unknown>("lessons", (_, outcome) => {
    if (outcome instanceof Refusal) complain(outcome.message);
    if (waitingIn("lessons").length > 0) return;
    setChanges((before) => before + 1);
    refresh();
  });
  const judge = (verdict: Verdict, filters: object[]) => {
    for (const body of filters)
      post({ lane: "lessons", method: "POST", path: `lessons/${verdict}`, body });
  };
  const askToWithdraw = () =>
    setDoomed({
      count: total - withdrawn,
      filter: { ...Object.fromEntries(given(filter)), as_of },
    });
  // By id, so that nothing is approved that came in after the owner looked.
  const waiting = lessons.filter(({ status }) => status === "pending").map(({ id }) => ({ id }));
  const mayWithdrawAll = total - withdrawn > 1 && given(filter).length > 0;

  return (
    <main class="stacked lessons">
      <section class="card">
        <h1>{text.lessons}</h1>
        <Switches />
        <div class="actions">
          <a class="button" href="#report">
            {text.toReport}
          </a>
        </div>
      </section>
      <section class="card">
        <Filters filter={filter} onChange={narrow} />
        <div class="actions">
          <p role="status">{listed && extent(skip, lessons.length, total)}</p>
          {waiting.length > 1 && (
            <button type="button" class="primary" onClick={() => judge("approve", waiting)}>
              {text.approveShown(waiting.length)}
            </button>
          )}
          {mayWithdrawAll && (
            <button type="button" disabled={!isCurrent} onClick={askToWithdraw}>
              {text.withdrawAll}
            </button>
          )}
        </div>
        <ul>
          {lessons.map((lesson) => (
            <LessonRow
              key={lesson.id}
              lesson={lesson}
              deckTitle={titleOf(lesson.deck ?? "")}
              isAwaited={verdicts.some(({ body }) => body?.id === lesson.id)}
              onJudge={(verdict) => judge(verdict, [{ id: lesson.id }])}
              onPlayer={() => narrow({ player: lesson.player, status: "" })}
            />
          ))}
        </ul>
        <div class="row">
          {skip > 0 && (
            <button type="button" onClick={() => setSkip(skip - PAGE)}>
              {text.newer}
            </button>
          )}
          {skip + PAGE < total && (
            <button type="button" onClick={() => setSkip(skip + PAGE)}>
              {text.older}
            </button>
          )}
        </div>
      </section>
      {doomed && (
        <Confirm
          title={text.sureToWithdraw(words.counts.lessons(doomed.count))}
          action={text.withdraw}
          onAgree={() => judge("withdraw", [doomed.filter])}
          onClose={() => setDoomed(undefined)}
        >
          <p>{text.undoable}</p>
        </Confirm>
      )}
    </main>
  );
}
