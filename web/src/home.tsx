// The three games, the decks and the trees. One tap starts any of them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { friendAddress, shareAddress, workshopAddress } from "./address";
import { call, Refusal, treePath } from "./api";
import { useFetched } from "./fetched";
import { type Start, useStart } from "./game";
import { OwnerLinks } from "./owner/sign-in";
import { useIsOwner } from "./session";
import { useAttempt } from "./trouble";
import { Confirm } from "./ui/confirm";
import { Orb } from "./ui/orb";
import type { Deck, TreeSummary } from "./views";
import { samplePortraits } from "./who/portrait";
import { duelOptions } from "./who/settings";
import { words } from "./words";

const text = words.start;

type Link = { label: string; name: string; to: (name: string) => string; isQuiet?: boolean };

function DeckLink({ label, name, to, isQuiet }: Link): JSX.Element {
  return (
    <a class={isQuiet ? "button quiet" : "button"} aria-label={`${label}: ${name}`} href={to(name)}>
      {label}
    </a>
  );
}

function Decks({ start }: { start: Start }): JSX.Element {
  const isOwner = useIsOwner();
  const decks = useFetched<{ decks: Deck[] }>("decks", isOwner)?.decks;
  return (
    <section class="shelf">
      <h2>{text.decks}</h2>
      <ul>
        {decks?.map(({ name, things, questions, hidden }) => (
          <li key={name}>
            <div>
              <h3>
                {name} {hidden && <mark>{text.hidden}</mark>}
              </h3>
              <p>{text.deckSize(things, questions)}</p>
            </div>
            <button
              type="button"
              aria-label={`${text.guessDeck}: ${name}`}
              onClick={() => start({ game: "guess", deck: name })}
            >
              {text.guessDeck}
            </button>
            <button
              type="button"
              aria-label={`${words.menu.who.title}: ${name}`}
              onClick={() => start(duelOptions(name))}
            >
              {words.menu.who.title}
            </button>
            <DeckLink label={text.friendDeck} name={name} to={friendAddress} />
            {isOwner && <DeckLink label={text.share} name={name} to={shareAddress} isQuiet />}
            {isOwner && <DeckLink label={text.edit} name={name} to={workshopAddress} isQuiet />}
          </li>
        ))}
      </ul>
      {isOwner && (
        <a class="button upload" href="#new">
          {text.make}
        </a>
      )}
    </section>
  );
}

type Doubt = { question: string; action: string; task: () => Promise<unknown> };

function Trees({ start }: { start: Start }): JSX.Element {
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
              aria-label={`${text.playTree}: ${name}`}
              onClick={() => start({ game: "tree", tree: name })}
            >
              {text.playTree}
            </button>
            <a
              class="button quiet"
              aria-label={`${text.download}: ${name}`}
              href={`api/v1/${treePath(name)}/file`}
              download
            >
              {text.download}
            </a>
            {isOwner && (
              <button
                type="button"
                class="quiet"
                aria-label={`${text.remove}: ${name}`}
                onClick={() => askToRemove(name)}
              >
                {text.remove}
              </button>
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

function Sapling(): JSX.Element {
  return (
    <svg class="art sapling" viewBox="0 0 220 110" aria-hidden="true">
      <path d="M110 22C110 42 160 36 160 56M60 56C60 76 30 70 30 90" />
      <path class="lit" d="M110 22C110 42 60 36 60 56C60 76 92 70 92 90" />
      <rect class="lit" x="76" y="6" width="68" height="22" rx="8" />
      <rect class="lit" x="30" y="44" width="60" height="22" rx="8" />
      <rect class="leaf" x="134" y="44" width="52" height="22" rx="11" />
      <rect class="leaf" x="6" y="84" width="48" height="22" rx="11" />
      <rect class="leaf" x="68" y="84" width="48" height="22" rx="11" />
    </svg>
  );
}

function Hand({ portraits }: { portraits: string[] }): JSX.Element {
  return (
    <span class={`art hand of-${portraits.length}`}>
      {portraits.map((picture) => (
        <img key={picture} src={picture} alt="" />
      ))}
    </span>
  );
}

export function Home(): JSX.Element {
  const start = useStart();
  const portraits = samplePortraits();
  return (
    <main class="home">
      <section class="hero">
        <Orb level={0.55} mood="happy" />
        <div>
          <h1>{text.headline}</h1>
          <p>{text.promise}</p>
          <button type="button" class="big gold" onClick={() => start({ game: "guess" })}>
            {words.menu.guess.title}
          </button>
        </div>
      </section>
      <button type="button" class="tile" onClick={() => start(duelOptions("faces"))}>
        <Hand portraits={portraits} />
        <strong>{words.menu.who.title}</strong>
        <span>{words.menu.who.blurb}</span>
      </button>
      <a class="button tile" href={friendAddress("faces")}>
        <Hand portraits={portraits.filter((_, place) => place !== 1)} />
        <strong>{words.menu.friend.title}</strong>
        <span>{words.menu.friend.blurb}</span>
      </a>
      <button type="button" class="tile" onClick={() => start({ game: "tree" })}>
        <Sapling />
        <strong>{text.tree}</strong>
        <span>{text.treeBlurb}</span>
      </button>
      <Decks start={start} />
      <Trees start={start} />
      <div class="row owner">
        <OwnerLinks />
      </div>
      <p class="credits">{text.credits}</p>
    </main>
  );
}
