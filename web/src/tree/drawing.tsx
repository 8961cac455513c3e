// The live drawing. Only what is in the frame is rendered, so the tree's size hardly matters.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDeckLanguage } from "../deck-text";
import { Icon } from "../ui/icon";
import type { TreeView } from "../views";
import { words } from "../words";
import { useCamera } from "./camera";
import { BOX, layOut, type Shape, type Spot } from "./layout";

const text = words.tree;

/** A larger tree starts folded, but for the path and a look ahead. */
const NODES_SHOWN_WHOLE = 31;

export function Drawing({ shape, view }: { shape: Shape; view: TreeView }): JSX.Element {
  const language = useDeckLanguage();
  const frame = useRef<HTMLElement>(null);
  const { camera, size, shift, zoomBy, glideTo, handlers } = useCamera(frame);
  const [isWhole, setWhole] = useState(shape.nodes.length <= NODES_SHOWN_WHOLE);
  const [toggled, setToggled] = useState(new Map<number, boolean>());

  const trail = useMemo(() => shape.trail(view), [shape, view]);
  const lit = useMemo(() => new Set(trail), [trail]);
  const here = trail[trail.length - 1] ?? 0;
  const spots = useMemo(
    () =>
      layOut(
        shape,
        (node, parent) =>
          lit.has(node) || (toggled.get(node) ?? (isWhole || parent?.node === here)),
      ),
    [shape, lit, here, toggled, isWhole],
  );
  const find = (node: number) => spots.find((spot) => spot.node === node);

  const showHere = (atOnce: boolean) => {
    const spot = find(here);
    if (!spot || !frame.current) return;
    // The node is centred, unless that would leave the frame empty on one side and full on the other.
    const within = (wanted: number, last: number, pixels: number, margin: number) => {
      const half = pixels / camera.zoom / 2 - margin;
      return last < 2 * half ? last / 2 : Math.max(half, Math.min(last - half, wanted));
    };
    const last = (axis: "x" | "y") => spots.reduce((most, each) => Math.max(most, each[axis]), 0);
    glideTo(
      {
        x: within(spot.x, last("x"), frame.current.clientWidth, BOX.width * 0.6),
        y: within(
          spot.y + (spot.isOpen ? 70 : 0),
          last("y") + 50,
          frame.current.clientHeight,
          BOX.height,
        ),
      },
      atOnce,
    );
  };

  // Folding moves nodes about, so the camera keeps to the one that the player is looking at.
  const anchor = useRef<Spot>();
  const shown = useRef<number[]>();
  useLayoutEffect(() => {
    const before = anchor.current;
    const after = before && find(before.node);
    if (before && after) shift({ x: after.x - before.x, y: 0 });
    if (shown.current !== trail) showHere(!shown.current);
    shown.current = trail;
    anchor.current = find(here);
  }, [spots]);

  const toggle = (spot: Spot) => {
    anchor.current = spot;
    setToggled(new Map(toggled).set(spot.node, !spot.isOpen));
  };

  const reach = {
    x: size.width / 2 / camera.zoom + BOX.width,
    y: size.height / 2 / camera.zoom + BOX.height,
  };
  const inFrame = (a: Spot, b: Spot) =>
    Math.max(a.x, b.x) > camera.x - reach.x &&
    Math.min(a.x, b.x) < camera.x + reach.x &&
    b.y > camera.y - reach.y &&
    a.y < camera.y + reach.y;
  const fork =
    view.lesson && shape.text(here) === view.lesson.name ? trail[trail.length - 2] : undefined;
  const classesOf = (spot: Spot) =>
    `${lit.has(spot.node) ? "lit" : ""} ${fork !== undefined && spot.parent?.node === fork ? "grown" : ""}`;

  const branch = (spot: Spot) => {
    const { parent } = spot;
    if (!parent || !inFrame(parent, spot)) return null;
    // Relative to the camera and clamped, since a branch can be a million pixels long.
    const across = (x: number) => Math.max(-2 * reach.x, Math.min(2 * reach.x, x - camera.x));
    const [from, to] = [across(parent.x), across(spot.x)];
    const [top, bottom] = [
      parent.y - camera.y + BOX.height / 2,
      spot.y - camera.y - BOX.height / 2,
    ];
    const turn = spot.yes ? -14 : 14;
    return (
      <g key={spot.node} class={classesOf(spot)}>
        <path
          pathLength={1}
          d={`M${from} ${top}v6q0 14 ${turn} 14H${to - turn}q${turn} 0 ${turn} 14V${bottom}`}
        />
        <text x={to + (spot.yes ? 9 : -9)} y={bottom - 12} text-anchor={spot.yes ? "start" : "end"}>
          {words.answers[spot.yes ? "yes" : "no"]}
        </text>
      </g>
    );
  };

  const box = (spot: Spot) => {
    const { node } = spot;
    if (!inFrame(spot, spot)) return null;
    const label = shape.text(node) || text.empty;
    const shared = {
      class: `node ${shape.asks(node) ? "asks" : "leaf"} ${classesOf(spot)} ${node === here ? "here" : ""}`,
      style: { left: `${spot.x - camera.x}px`, top: `${spot.y - camera.y}px` },
      title: label,
      lang: language,
    };
    if (!shape.asks(node) || lit.has(node)) {
      return (
        <div key={node} {...shared}>
          <span>{label}</span>
        </div>
      );
    }
    return (
      <button
        type="button"
        key={node}
        {...shared}
        aria-expanded={spot.isOpen}
        onClick={() => toggle(spot)}
      >
        <span>{label}</span>
        {!spot.isOpen && <small>{text.hidden((shape.size(node) + 1) / 2)}</small>}
      </button>
    );
  };

  const toggleWhole = () => {
    setToggled(new Map());
    setWhole(!isWhole);
    anchor.current = find(here);
  };

  return (
    <div class="drawing card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it, like a scrolling region */}
      <section ref={frame} class="frame" tabIndex={0} aria-label={text.drawing} {...handlers}>
        <div class="plane" style={{ transform: `scale(${camera.zoom})` }}>
          <svg aria-hidden="true" width="1" height="1">
            {spots
              .filter((spot) => !lit.has(spot.node))
              .map(branch)
              .filter(Boolean)}
            {spots
              .filter((spot) => lit.has(spot.node))
              .map(branch)
              .filter(Boolean)}
          </svg>
          {spots.map(box).filter(Boolean)}
        </div>
      </section>
      <div class="tools">
        <button type="button" onClick={toggleWhole}>
          {isWhole ? text.foldAll : text.unfoldAll}
        </button>
        <button
          type="button"
          class="round"
          aria-label={text.centre}
          onClick={() => showHere(false)}
        >
          <Icon name="centre" />
        </button>
        <button
          type="button"
          class="round"
          data-repeats
          aria-label={text.zoomOut}
          onClick={() => zoomBy(0.8)}
        >
          <Icon name="minus" />
        </button>
        <button
          type="button"
          class="round"
          data-repeats
          aria-label={text.zoomIn}
          onClick={() => zoomBy(1.25)}
        >
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}
