// What follows # in the page's address, and the links that are handed to other people.
const place =
  (prefix: string) =>
  (name: string): string =>
    `#${prefix}/${encodeURIComponent(name)}`;

export const HOME = "#home";
export const workshopAddress = place("deck");
/** The workshop, with its search set to one thing or question. */
export const entryAddress = (deck: string, kind: "thing" | "question", name: string): string =>
  `${workshopAddress(deck)}/${kind}/${encodeURIComponent(name)}`;
export const reportAddress = place("report");
export const printAddress = place("print");
export const shareAddress = place("share");
export const friendAddress = place("friend");
export const codeAddress = place("code");
export const joinAddress = place("join");
export const playAddress = (name: string, key?: string): string =>
  place("play")(name) + (key ? `/${key}` : "");

export function nameInAddress(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
