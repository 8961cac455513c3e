// The owner's say over what is learned: the switches, and the lessons to approve or withdraw.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { useAttempt } from "../trouble";
import { Confirm } from "../ui/confirm";
import { Switch } from "../ui/switch";
import type { Lesson, Settings } from "../views";
import { LessonRow, type Verdict } from "./lesson";
import { text } from "./words";

type Filter = { status?: string; player?: string; since?: number; until?: number };
type Listed = { total: number; lessons: Lesson[] };

const PAGE = 100;
const given = (filter: object): [string, string][] =>
  Object.entries(filter).filter(([, value]) => value);

function Switches(): JSX.Element {
  const attempt = useAttempt();
  const fetched = useFetched<Settings>("settings");
  const [changed, setChanged] = useState<Settings>();
  const settings = changed ?? fetched;
  return (
    <div class="actions">
      {settings &&
        (["learning", "review"] as const).map((name) => (
          <Switch
            key={name}
            isOn={settings[name]}
            isFixed={settings.fixed.includes(name)}
            onChange={(isOn) =>
              attempt(() => call<Settings>("PATCH", "settings", { [name]: isOn }).then(setChanged))
            }
          >
            {text.switches[name]}
          </Switch>
        ))}
      {settings?.fixed.length ? <p class="muted">{text.fixed}</p> : null}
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
        {Object.entries(text.statuses).map(([status, label]) => (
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
          {text.anyPlayer(filter.player)}
        </button>
      )}
    </div>
  );
}

export function Lessons(): JSX.Element {
  const attempt = useAttempt();
  const { pending, refresh } = useSession();
  const [filter, setFilter] = useState<Filter>({ status: pending ? "pending" : "" });
  const [skip, setSkip] = useState(0);
  const [changes, setChanges] = useState(0);
  const [isDoubting, setDoubting] = useState(false);
  const query = new URLSearchParams(given({ ...filter, skip }));
  const listed = useFetched<Listed>(`lessons?${query}`, changes);
  const { total = 0, lessons = [] } = listed ?? {};
  // Judging the lessons of the last page may leave it empty.
  useEffect(() => {
    if (skip > 0 && skip >= total) setSkip(skip - PAGE);
  }, [skip, total]);

  const narrow = (part: Filter) => {
    setFilter({ ...filter, ...part });
    setSkip(0);
  };
  const judge = async (verdict: Verdict, filters: object[]) => {
    await attempt(async () => {
      for (const each of filters) await call("POST", `lessons/${verdict}`, each);
    });
    setChanges((before) => before + 1);
    refresh();
  };
  // By id, so that nothing is approved that came in after the owner looked.
  const waiting = lessons.filter(({ status }) => status === "pending").map(({ id }) => ({ id }));
  const mayWithdrawAll = total > 1 && given(filter).length > 0 && filter.status !== "withdrawn";

  return (
    <main class="stacked lessons">
      <section class="card">
        <h1>{text.lessons}</h1>
        <Switches />
      </section>
      <section class="card">
        <Filters filter={filter} onChange={narrow} />
        <div class="actions">
          <p role="status">
            {listed &&
              (lessons.length ? text.shown(skip + 1, skip + lessons.length, total) : text.none)}
          </p>
          {waiting.length > 1 && (
            <button type="button" class="primary" onClick={() => judge("approve", waiting)}>
              {text.approveShown(waiting.length)}
            </button>
          )}
          {mayWithdrawAll && (
            <button type="button" onClick={() => setDoubting(true)}>
              {text.withdrawAll}
            </button>
          )}
        </div>
        <ul>
          {lessons.map((lesson) => (
            <LessonRow
              key={lesson.id}
              lesson={lesson}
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
      {isDoubting && (
        <Confirm
          title={text.sureToWithdraw(total)}
          action={text.withdraw}
          onAgree={() => judge("withdraw", [Object.fromEntries(given(filter))])}
          onClose={() => setDoubting(false)}
        >
          <p>{text.undoable}</p>
        </Confirm>
      )}
    </main>
  );
}
