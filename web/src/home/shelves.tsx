// The lists of decks and trees, with what a player or the owner can do to each.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { friendAddress, shareAddress, workshopAddress } from "../address";
import { call, Refusal, treePath } from "../api";
import { useFetched } from "../fetched";
import { useStart } from "../game";
import { useIsOwner } from "../session";
import { useAttempt } from "../trouble";
import { Confirm } from "../ui/confirm";
import type { Deck, TreeSummary } from "../views";
import { duelOptions } from "../who/settings";
import { deckSize, words } from "../words";
import { isTopic } from "./topics";

const text = words.start;

/** Every row has the same labels, so a screen reader is also told the row's name. */
const labelled = (label: string, name: string) => ({
  "aria-label": `${label}: ${name}`,
  children: label,
});

function DeckList({ decks }: { decks: Deck[] }): JSX.Element {
  const start = useStart();
  const isOwner = useIsOwner();
  return (
    <ul>
      {decks.map(({ name, things, questions, hidden }) => (
        <li key={name}>
          <div>
            <h3>
              {name} {hidden && <mark>{text.hidden}</mark>}
            </h3>
            <p>{deckSize(things, questions)}</p>
          </div>
          <button
            type="button"
            onClick={() => start({ game: "guess", deck: name })}
            {...labelled(text.guessDeck, name)}
          />
          <button
            type="button"
            onClick={() => start(duelOptions(name))}
            {...labelled(words.menu.who.title, name)}
          />
          <a class="button" href={friendAddress(name)} {...labelled(text.friendDeck, name)} />
          {isOwner && (
            <>
              <a class="button quiet" href={shareAddress(name)} {...labelled(text.share, name)} />
              <a class="button quiet" href={workshopAddress(name)} {...labelled(text.edit, name)} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Decks({ decks }: { decks: Deck[] }): JSX.Element {
  const isOwner = useIsOwner();
  return (
    <section class="shelf">
      <h2>{text.decks}</h2>
      <DeckList decks={decks.filter((deck) => !isTopic(deck))} />
      <details>
        <summary>{text.moreForTopics}</summary>
        <DeckList decks={decks.filter(isTopic)} />
      </details>
      {isOwner && (
        <a class="button upload" href="#new">
          {text.make}
        </a>
      )}
    </section>
  );
}

type Doubt = { question: string; action: string; task: () => Promise<unknown> };

export function Trees(): JSX.Element {
  const start = useStart();
  const attempt = useAttempt();
  const isOwner = useIsOwner();
  const [changes, setChanges] = useState(0);
  const [doubt, setDoubt] = useState<Doubt>();
  const trees = useFetched<{ trees: TreeSummary[] }>("trees", changes)?.trees;

  const change = (task: Doubt["task"]) =>
    attempt(async () => {
      await task();
      setChanges((before) => before + 1);
    });

  const upload = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    const name = file.name.replace(/(.)\.[^.]*$/, "$1");
    const put = (query: string) => call("PUT", `${treePath(name)}/file${query}`, file);
    change(() =>
      put("").catch((failure) => {
        if (!(failure instanceof Refusal && failure.status === 409)) throw failure;
        setDoubt({
          question: text.replaceTree(name),
          action: text.replace,
          task: () => put("?replace=true"),
        });
      }),
    );
  };

  const askToRemove = (name: string) =>
    setDoubt({
      question: text.removeTree(name),
      action: text.remove,
      task: () => call("DELETE", treePath(name)),
    });

  return (
    <section class="shelf">
      <h2>{text.trees}</h2>
      <ul>
        {trees?.map(({ name, answers }) => (
          <li key={name}>
            <div>
              <h3>{name}</h3>
              <p>{text.treeSize(answers)}</p>
            </div>
            <button
              type="button"
              onClick={() => start({ game: "tree", tree: name })}
              {...labelled(text.playTree, name)}
            />
            <a
              class="button quiet"
              href={`api/v1/${treePath(name)}/file`}
              download
              {...labelled(text.download, name)}
            />
            {isOwner && (
              <button
                type="button"
                class="quiet"
                onClick={() => askToRemove(name)}
                {...labelled(text.remove, name)}
              />
            )}
          </li>
        ))}
      </ul>
      {isOwner && (
        <label class="button upload">
          {text.upload}
          <input type="file" class="unseen" onChange={(event) => upload(event.currentTarget)} />
        </label>
      )}
      {doubt && (
        <Confirm
          title={doubt.question}
          action={doubt.action}
          onAgree={() => change(doubt.task)}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </section>
  );
}
