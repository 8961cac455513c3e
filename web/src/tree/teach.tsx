// Teaching the tree a thing, with a word first if it has that thing already.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { attempt } from "../connection";
import type { Playing } from "../game";
import { OwnAnswer, useFocus, useLessonDraft } from "../ui/lesson";
import type { TreeDoubt, TreeView } from "../views";
import { words } from "../words";

const text = words.tree;

export function Teach({ view, send }: Playing<TreeView>): JSX.Element {
  const [typed, setTyped] = useLessonDraft(view);
  const [found, setFound] = useState<TreeDoubt & { name: string }>();
  const { just_guessed, known_elsewhere: known } =
    found?.name === typed.name ? found : ({} as TreeDoubt);
  const submissions = useRef(0);

  // A look-up that comes back late must not teach what has since been corrected.
  useLayoutEffect(
    () => () => void submissions.current++,
    [typed.name, typed.question, typed.answer],
  );

  const submit = (event: Event) => {
    event.preventDefault();
    if (known) return send({ move: "teach", ...typed });
    const submission = ++submissions.current;
    attempt(async () => {
      const path = `games/${view.id}/names?typed=${encodeURIComponent(typed.name)}`;
      const doubt = await call<TreeDoubt>("GET", path);
      if (submission !== submissions.current) return;
      setFound({ ...doubt, name: typed.name });
      if (!doubt.just_guessed && !doubt.known_elsewhere) send({ move: "teach", ...typed });
    });
  };
  const field = (name: "name" | "question") => ({
    required: true,
    autocomplete: "off",
    maxLength: 200,
    value: typed[name],
    onInput: (event: JSX.TargetedInputEvent<HTMLInputElement>) =>
      setTyped({ [name]: event.currentTarget.value }),
  });
  return (
    <form class="teach" onSubmit={submit}>
      <label>
        {text.name}
        <input ref={useFocus()} autocapitalize="none" {...field("name")} />
      </label>
      <label>
        {text.question(view.guess?.name ?? "")}
        <input {...field("question")} />
      </label>
      <OwnAnswer name="" value={typed.answer} onChange={(answer) => setTyped({ answer })} />
      <div role="status">
        {just_guessed && <p class="advice">{text.justGuessed}</p>}
        {known && (
          <p class="advice">
            {text.knownElsewhere(known.name, known.question, words.answers[known.answer])}
          </p>
        )}
      </div>
      <button type="submit" class="big primary">
        {known ? text.teachAnyway : text.teach}
      </button>
    </form>
  );
}
