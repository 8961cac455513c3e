// The end of a duel, and the coach's review as a chart.
import type { JSX } from "preact";
import { Mixed } from "../deck-text";
import type { Playing } from "../game";
import { WhatNext } from "../ui/answers";
import { Prompt } from "../ui/prompt";
import type { Reviewed, WhoView } from "../views";
import { listed, percent, words } from "../words";
import { Secrets } from "./board";
import { adviceText, TurnLine } from "./turns";

const text = words.who;
const PLOT = { left: 46, right: 404, top: 14, bottom: 154 };

/** The list below it gives the same figures in words. */
function Chart({ review }: { review: Reviewed[] }): JSX.Element {
  const chances = [review[0]?.chance_before ?? 0, ...review.map((turn) => turn.chance)];
  const x = (turn: number) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / review.length;
  const y = (chance: number) => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const line = chances.map((chance, turn) => `${x(turn)},${y(chance)}`).join(" ");
  return (
    <svg class="chart" viewBox="0 0 420 180" role="img" aria-label={text.review}>
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(chance)} y2={y(chance)} />
          <text x={PLOT.left - 10} y={y(chance) + 4} text-anchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      <polygon points={`${PLOT.left},${PLOT.bottom} ${line} ${PLOT.right},${PLOT.bottom}`} />
      <polyline points={line} />
      {chances.map((chance, turn) => (
        <g key={x(turn)}>
          <circle
            class={review[turn - 1]?.better ? "slip" : undefined}
            cx={x(turn)}
            cy={y(chance)}
            r="5"
          />
          {turn % Math.ceil(review.length / 16) === 0 && (
            <text x={x(turn)} y={PLOT.bottom + 21} text-anchor="middle">
              {turn || text.beginning}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

export function Ending({ view, send }: Playing<WhoView>): JSX.Element {
  const review = view.review ?? [];
  const hasGuessed = view.turns.some((turn) => turn.by === "opponent" && turn.guess);
  return (
    <main class="who-ending">
      <section class="stage">
        <Prompt text={view.state === "won" ? text.won : text.lost} endsGame />
        <Secrets view={view} />
        {hasGuessed && <p>{text.takenFor(listed(view.taken_for ?? [], "disjunction"))}</p>}
        <p class="score">{text.score(view.points, view.total_points)}</p>
        <WhatNext view={view} send={send} />
      </section>
      <section class="card review">
        <h2>{text.review}</h2>
        <p class="muted">{text.reviewNote}</p>
        <Chart review={review} />
        <ol>
          {review.map(({ chance, chance_with_move, approximate, better }, index) => {
            const turn = view.turns[index];
            return (
              turn && (
                <li key={`${turn.by} ${turn.question?.number}`}>
                  <span class="muted">{index + 1}</span>
                  <TurnLine view={view} turn={turn} />
                  <b>{`${approximate ? "≈" : ""}${percent(chance)}`}</b>
                  {better && (
                    <p class="advice">
                      <Mixed text={text.better(percent(chance_with_move, 1), adviceText(better))} />
                    </p>
                  )}
                </li>
              )
            );
          })}
        </ol>
      </section>
    </main>
  );
}
