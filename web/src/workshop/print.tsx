// Sheets for paper: two boards, cards to cut out, and a key. Each fits both A4 and Letter.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { workshopAddress } from "../address";
import { deckPath, Refusal, unrefused } from "../api";
import { DeckLanguage, useDeckLanguage } from "../deck-text";
import { useOutcome } from "../fetched";
import { useTitles } from "../titles";
import type { Key, PrintedBoard } from "../views";
import { Card, Description } from "../who/board";
import { words } from "../words";

const text = words.workshop;

function Heading({
  deck,
  title,
  note,
}: {
  deck: string;
  title: string;
  note: string;
}): JSX.Element {
  return (
    <header>
      <h2>
        <span dir="auto">{deck}</span> · {title}
      </h2>
      <p>{note}</p>
    </header>
  );
}

type BoardProps = { deck: string; title: string; board: PrintedBoard };
/** More would squeeze the faces, so they get a sheet of their own. */
const MOST_QUESTIONS_ON_A_BOARD = 30;
const hasRoomForQuestions = (board: PrintedBoard): boolean =>
  board.questions.length <= MOST_QUESTIONS_ON_A_BOARD;

function Questions({ board }: { board: PrintedBoard }): JSX.Element {
  return (
    <ul class="prompts" lang={board.language}>
      {board.questions.map((question) => (
        <li key={question.key} dir="auto">
          {question.text}
        </li>
      ))}
    </ul>
  );
}

function BoardSheet({ deck, title, board, number }: BoardProps & { number: number }): JSX.Element {
  const columns = Math.max(3, Math.ceil(Math.sqrt(board.faces.length * 1.2)));
  return (
    <section class={`sheet side-${number}`}>
      <Heading deck={title} title={words.print.board(number)} note={words.print.crossOut} />
      <ul class="faces" style={{ "--columns": columns }}>
        {board.faces.map((face) => (
          <li key={face.name}>
            <Card view={{ deck, ...board }} face={face} />
          </li>
        ))}
      </ul>
      {hasRoomForQuestions(board) && <Questions board={board} />}
    </section>
  );
}

function CardsSheet({
  deck,
  title,
  board,
  withTraits,
}: BoardProps & { withTraits: boolean }): JSX.Element {
  const cast = { deck, ...board };
  return (
    <section class="sheet">
      <Heading deck={title} title={words.print.cards} note={words.print.cutOut} />
      <ul class="cutouts">
        {board.faces.map((face) => (
          <li key={face.name}>
            <Card view={cast} face={face} />
            {withTraits && (
              <p dir="auto">
                <Description view={cast} face={face} />
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function KeySheet({ deck, couplets }: { deck: string; couplets: Key["couplets"] }): JSX.Element {
  const language = useDeckLanguage();
  return (
    <section class="sheet">
      <Heading deck={deck} title={words.print.key} note={words.print.startAtOne} />
      {couplets.map((couplet, index) => (
        <div
          class="couplet"
          key={`${couplet.question} ${couplet.yes.number ?? couplet.yes.names} ${couplet.no.number ?? couplet.no.names}`}
        >
          <b>{index + 1}</b>
          <span dir="auto" lang={language}>
            {couplet.question}
          </span>
          {(["yes", "no"] as const).map((answer) => (
            <p key={answer}>
              {words.answers[answer]}
              <i />
              {couplet[answer].number ? (
                <span>→ {couplet[answer].number}</span>
              ) : (
                <b dir="auto" lang={language}>
                  {couplet[answer].names}
                </b>
              )}
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}

export function Sheets({ name }: { name: string }): JSX.Element {
  const [seed, setSeed] = useState(0);
  const [chosen, setChosen] = useState<Record<string, boolean>>({
    boards: true,
    cards: true,
    key: true,
  });
  // A deck may make a key and no board, or the other way round, so each refusal stands in its place.
  const parts = [
    useOutcome<PrintedBoard>(`${deckPath(name)}/board?seed=${seed}`),
    useOutcome<Key>(`${deckPath(name)}/key`),
  ] as const;
  const [board, key] = [unrefused(parts[0]), unrefused(parts[1])];
  const title = useTitles()(name);

  // Without pictures, the cards are all that tells a player their own traits.
  const hasPictures = name === "faces" || board?.faces.every((face) => face.picture);
  const isOn = (part: string) => chosen[part] ?? !hasPictures;
  return (
    <DeckLanguage.Provider value={(board ?? key)?.language}>
      <main class="sheets">
        <div class="card actions">
          <button type="button" class="primary" onClick={() => print()}>
            {text.print}
          </button>
          {Object.entries({ ...text.parts, traits: text.withTraits }).map(([part, label]) => (
            <label key={part}>
              <input
                type="checkbox"
                checked={isOn(part)}
                onChange={() => setChosen({ ...chosen, [part]: !isOn(part) })}
              />{" "}
              {label}
            </label>
          ))}
          {board?.is_dealt && (
            <button type="button" onClick={() => setSeed(seed + 1)}>
              {text.dealAgain}
            </button>
          )}
          <a class="button quiet" href={workshopAddress(name)}>
            {text.back}
          </a>
          {parts.map(
            (part) =>
              part instanceof Refusal && (
                <p class="advice" key={part.message}>
                  {part.message}
                </p>
              ),
          )}
        </div>
        {board &&
          isOn("boards") &&
          [1, 2].map((number) => (
            <BoardSheet key={number} deck={name} title={title} board={board} number={number} />
          ))}
        {board &&
          isOn("boards") &&
          !hasRoomForQuestions(board) &&
          [1, 2].map((number) => (
            <section class="sheet" key={number}>
              <Heading
                deck={title}
                title={words.print.questions}
                note={words.print.board(number)}
              />
              <Questions board={board} />
            </section>
          ))}
        {board && isOn("cards") && (
          <CardsSheet deck={name} title={title} board={board} withTraits={isOn("traits")} />
        )}
        {key && isOn("key") && key.couplets.length > 0 && (
          <KeySheet deck={title} couplets={key.couplets} />
        )}
      </main>
    </DeckLanguage.Provider>
  );
}
