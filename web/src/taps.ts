// One action for one intention, on every screen. The second half of a double tap would land on
// whatever the first half has put there, unseen. So a tap on the same spot, or the same key, counts
// only once the screen has stood for a moment. A control that is meant to be hammered, such as the
// zoom, says so with data-repeats.
const AFTER_TAP_MS = 320;
const AFTER_CHANGE_MS = 200;
const NEAR_PIXELS = 16;
const CONTROLS = "a, button, label, summary, [type=checkbox], [type=radio]";

type Spot = { x: number; y: number } | string;
let last: Spot | undefined;
let quietUntil = 0;
/** A tap on a label comes again, as one on its field. */
let echo: Element | null | undefined;

/** A slow reply changes the screen long after the tap, just as an impatient finger comes down again. */
export function screenHasChanged(): void {
  quietUntil = Math.max(quietUntil, performance.now() + AFTER_CHANGE_MS);
}

function isTooSoon(event: Event, spot: Spot, isSameSpot: boolean): boolean {
  if (isSameSpot && event.timeStamp < quietUntil) return true;
  last = spot;
  quietUntil = event.timeStamp + AFTER_TAP_MS;
  return false;
}

export const isRepeatedKey = (event: KeyboardEvent): boolean =>
  event.repeat || isTooSoon(event, event.key, last === event.key);

function isRepeatedTap(event: MouseEvent, control: Element): boolean {
  const isKey = event.isTrusted && event.detail === 0;
  if (isKey) return !control.matches("input") && isTooSoon(event, "Enter", last === "Enter");
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const spot = event.detail
    ? { x: event.clientX, y: event.clientY }
    : { x: (left + right) / 2, y: (top + bottom) / 2 };
  const isSameSpot =
    typeof last === "object" &&
    (Math.hypot(spot.x - last.x, spot.y - last.y) < NEAR_PIXELS ||
      (last.x >= left && last.x <= right && last.y >= top && last.y <= bottom));
  return isTooSoon(event, spot, isSameSpot);
}

export function guardTaps(): void {
  const tap = (event: MouseEvent) => {
    const control = (event.target as Element).closest(CONTROLS);
    const isEcho = event.target === echo;
    echo = undefined;
    if (!control || isEcho || control.closest("[data-repeats]")) return;
    if (isRepeatedTap(event, control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control instanceof HTMLLabelElement) {
      echo = control.control;
    }
  };
  // Whoever types, or moves on to another control, knows where they are.
  const moveOn = (event: Event) => {
    const isTyped = event instanceof InputEvent && event.inputType !== "";
    if (isTyped || (event as KeyboardEvent).key === "Tab") last = undefined;
  };
  addEventListener("click", tap, true);
  addEventListener("input", moveOn, true);
  addEventListener("keydown", moveOn, true);
}

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

/** A letter answers the question in hand. In a list it would also choose the option that starts so. */
export const ignoreLetters = (event: KeyboardEvent): void => {
  if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
    event.preventDefault();
};
