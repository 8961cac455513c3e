// The lists of decks and trees, with what a player or the owner can do to each.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { friendAddress, shareAddress, workshopAddress } from "../address";
import { Refusal, treePath } from "../api";
import { startAsking } from "../ask/starting";
import { complain } from "../connection";
import { useFetched } from "../fetched";
import { start } from "../game";
import { post, useLane } from "../outbox";
import { useIsOwner } from "../session";
import { isStarter, isWorthListing } from "../tree/starter";
import { Confirm } from "../ui/confirm";
import { Download } from "../ui/download";
import type { Deck, TreeSummary } from "../views";
import { deckSize, words } from "../words";
import { isTopic } from "./topics";

const text = words.start;

/** Every row has the same labels, so a screen reader is also told the row's name. */
const labelled = (label: string, name: string) => ({
  "aria-label": words.labelled(label, name),
  children: label,
});

function DeckList({ decks }: { decks: Deck[] }): JSX.Element {
  const isOwner = useIsOwner();
  return (
    <ul>
      {decks.map(({ name, title = name, things, questions, hidden }) => (
        <li key={name}>
          <div>
            <h3>
              {title} {hidden && <mark>{text.hidden}</mark>}
            </h3>
            <p>{deckSize(things, questions)}</p>
          </div>
          <button
            type="button"
            onClick={() => start({ game: "guess", deck: name })}
            {...labelled(text.guessDeck, title)}
          />
          <button
            type="button"
            onClick={() => startAsking(name)}
            {...labelled(text.askDeck, title)}
          />
          <button
            type="button"
            onClick={() => start({ game: "who", deck: name })}
            {...labelled(words.menu.who.title, title)}
          />
          <a class="button" href={friendAddress(name)} {...labelled(text.friendDeck, title)} />
          {isOwner && (
            <>
              <a class="button quiet" href={shareAddress(name)} {...labelled(text.share, title)} />
              <a
                class="button quiet"
                href={workshopAddress(name)}
                {...labelled(text.edit, title)}
              />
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

type Doubt = { question: string; action: string; task: () => void };

const CONFLICT = 409;

export function Trees(): JSX.Element {
  const isOwner = useIsOwner();
  const [changes, setChanges] = useState(0);
  const [doubt, setDoubt] = useState<Doubt>();
  const [notes, setNotes] = useState<string[]>();
  const trees = useFetched<{ trees: TreeSummary[] }>("trees", changes)?.trees;
  const nameOf = (file: File) => file.name.replace(/(.)\.[^.]*$/, "$1");
  const put = (file: File, query = "") =>
    post({
      lane: "trees",
      method: "PUT",
      path: `${treePath(nameOf(file))}/file${query}`,
      body: file,
    });

  useLane<File, TreeSummary | undefined>("trees", ({ body: file }, outcome) => {
    setNotes(outcome instanceof Refusal ? undefined : outcome?.notes);
    if (!(outcome instanceof Refusal)) return setChanges((before) => before + 1);
    if (outcome.status !== CONFLICT || !file) return complain(outcome.message);
    setDoubt({
      question: text.replaceTree(nameOf(file)),
      action: text.replace,
      task: () => put(file, "?replace=true"),
    });
  });

  const upload = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) put(file);
    input.value = "";
  };

  const askToRemove = (name: string, comesBack: boolean) =>
    setDoubt({
      question: (comesBack ? text.resetTree : text.removeTree)(name),
      action: comesBack ? text.reset : text.remove,
      task: () => post({ lane: "trees", method: "DELETE", path: treePath(name) }),
    });

  return (
    <section class="shelf">
      <h2>{text.trees}</h2>
      <ul>
        {trees?.filter(isWorthListing).map(({ name, answers, starter }) => (
          <li key={name}>
            <div>
              <h3>{name}</h3>
              <p>{words.counts.answers(answers)}</p>
            </div>
            <button
              type="button"
              onClick={() => start({ game: "tree", tree: name })}
              {...labelled(text.playTree, name)}
            />
            <Download
              class="button quiet"
              path={`${treePath(name)}/file`}
              {...labelled(text.download, name)}
            />
            {isOwner && (
              <button
                type="button"
                class="quiet"
                onClick={() => askToRemove(name, isStarter(name, starter))}
                {...labelled(isStarter(name, starter) ? text.reset : text.remove, name)}
              />
            )}
          </li>
        ))}
      </ul>
      {notes && <p role="status">{notes.join(" ")}</p>}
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
          onAgree={doubt.task}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </section>
  );
}
