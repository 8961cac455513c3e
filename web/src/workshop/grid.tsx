// A deck as a table. With `tools` its things, questions and cells can be tapped.
import type { JSX } from "preact";
import { Picture } from "../ui/picture";
import type { DeckQuestion, DeckTable, DeckThing, Findings } from "../views";
import { words } from "../words";
import { pictureAddress } from "./files";
import { isUnsaved } from "./foresee";

const text = words.workshop;

export type Tools = {
  onThing: (thing: DeckThing) => void;
  onQuestion: (question: DeckQuestion) => void;
  onCell: (thing: DeckThing, question: DeckQuestion, cell: string) => void;
};

type Props = {
  deck: DeckTable;
  findings?: Findings;
  tools?: Tools;
};

const MARKS: Record<string, string> = {
  yes: "✓",
  no: "",
  probably: "(✓)",
  maybe: "½",
  "probably not": "(–)",
};

export function Grid({ deck, findings, tools }: Props): JSX.Element {
  const { things, questions } = deck;
  const twins = new Set([findings?.twins ?? [], findings?.board_twins ?? []].flat(2));
  const weak = new Set(findings?.useless.map(({ question }) => question));
  const tappable = (content: JSX.Element, onTap?: () => void) =>
    onTap ? (
      <button type="button" class="bare" onClick={onTap}>
        {content}
      </button>
    ) : (
      <span class="bare">{content}</span>
    );

  const row = (thing: DeckThing) => {
    const cells = thing.cells.split(",");
    return (
      <tr key={thing.key}>
        <th scope="row">
          {tappable(
            <>
              <Picture
                name={thing.name}
                emoji={thing.emoji}
                portrait={pictureAddress(thing.picture)}
              />
              <span lang={deck.language} dir="auto">
                {thing.name}
              </span>
              {twins.has(thing.name) && <small>{text.twin}</small>}
            </>,
            tools && !isUnsaved(thing) ? () => tools.onThing(thing) : undefined,
          )}
        </th>
        {questions.map((question, column) => {
          const cell = cells[column] ?? "?";
          const said = (text.cells as Record<string, string>)[cell] ?? cell;
          return (
            <td key={question.key} data-cell={cell}>
              {tools ? (
                <button
                  type="button"
                  disabled={isUnsaved(thing) || isUnsaved(question)}
                  aria-label={`${thing.name}: ${question.text} ${said}`}
                  onClick={() => tools.onCell(thing, question, cell)}
                >
                  {MARKS[cell] ?? cell}
                </button>
              ) : (
                <span role="img" aria-label={said}>
                  {MARKS[cell] ?? cell}
                </span>
              )}
            </td>
          );
        })}
      </tr>
    );
  };

  return (
    <section class="grid" tabIndex={tools ? undefined : 0} aria-label={text.table}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.thing}</th>
            {questions.map((question) => (
              <th scope="col" key={question.key}>
                {tappable(
                  <>
                    <span lang={deck.language} dir="auto">
                      {question.text}
                    </span>
                    {weak.has(question.text) && <small>{text.weak}</small>}
                  </>,
                  tools && !isUnsaved(question) ? () => tools.onQuestion(question) : undefined,
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{things.map(row)}</tbody>
      </table>
    </section>
  );
}
