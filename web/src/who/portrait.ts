// Portraits of the built-in cast. Whatever a question asks about is drawn from the face's traits, so
// a portrait cannot contradict the board. The rest, skin and hairstyle, is chosen here.
import * as avataaars from "@dicebear/avataaars";
import { createAvatar } from "@dicebear/core";

type Hairstyle = NonNullable<avataaars.Options["top"]>[number];
type Look = [skin: string, hairstyle: Hairstyle, top: string, isOld?: boolean];

const SKIN = {
  pale: "ffe3d0",
  fair: "ffd5b1",
  golden: "f3cb93",
  olive: "e2b784",
  tanned: "e3a774",
  lightBrown: "d1935f",
  brown: "b8784a",
  darkBrown: "8a5636",
};
const TOP = {
  green: "2f9e5b",
  plum: "9c3d8f",
  rose: "e8577e",
  orange: "f07f2a",
  white: "f4f4f4",
  blue: "1565e8",
};
const HAIR = {
  blond: "ffdf5e",
  red_hair: "e2401b",
  gray_hair: "9da2ad",
  black_hair: "0e0d12",
  brown: "66391a",
};
const INK = "#241a1a";
const GOLD = "#ffcf1f";

const CAST: Record<string, Look> = {
  Adaeze: [SKIN.darkBrown, "bun", TOP.green],
  Bruna: [SKIN.olive, "curvy", TOP.rose],
  Cosmo: [SKIN.tanned, "shortWaved", TOP.rose],
  Dagny: [SKIN.pale, "straight02", TOP.green],
  Esme: [SKIN.fair, "bun", TOP.plum, true],
  Fergus: [SKIN.pale, "shortCurly", TOP.green],
  Goran: [SKIN.fair, "shortFlat", TOP.white, true],
  Hana: [SKIN.golden, "straight01", TOP.rose],
  Ingrid: [SKIN.fair, "bun", TOP.white],
  Jabari: [SKIN.darkBrown, "shortFlat", TOP.rose],
  Keiko: [SKIN.golden, "bun", TOP.rose, true],
  Lucho: [SKIN.lightBrown, "shortRound", TOP.rose],
  Magnus: [SKIN.pale, "straightAndStrand", TOP.plum],
  Noor: [SKIN.lightBrown, "straightAndStrand", TOP.rose],
  Omar: [SKIN.brown, "shortFlat", TOP.rose, true],
  Priya: [SKIN.brown, "straight02", TOP.orange],
  Quincy: [SKIN.darkBrown, "dreads01", TOP.white],
  Rosalba: [SKIN.tanned, "bun", TOP.rose],
  Sunil: [SKIN.brown, "shortWaved", TOP.orange, true],
  Tavita: [SKIN.brown, "straight01", TOP.green],
  Viggo: [SKIN.fair, "shortRound", TOP.white],
  Wanjiru: [SKIN.darkBrown, "shortFlat", TOP.rose],
  Yara: [SKIN.brown, "curvy", TOP.rose],
  Zoltan: [SKIN.olive, "shortFlat", TOP.orange],
};

// Our own parts, in the avatar's 280 by 280 square. Each has an outline or is white, so it shows on
// any skin.
const mirrored = (part: string): string =>
  `${part}<g transform="matrix(-1 0 0 1 280 0)">${part}</g>`;
const hoop = (stroke: string, width: number): string =>
  `<circle cx="77" cy="147" r="13" stroke="${stroke}" stroke-width="${width}"/>`;
const beads = (): string =>
  [-3, -2, -1, 0, 1, 2, 3]
    .map(
      (at) =>
        `<circle cx="${140 + 35 * Math.sin(at / 2.4)}" cy="${198 + 35 * Math.cos(at / 2.4)}" r="8.5" fill="#fff" stroke="${INK}" stroke-width="2"/>`,
    )
    .join("");

const PARTS: Record<string, string> = {
  woman: mirrored(
    `<path d="M108 108l-7-4M111 105l-4-6" stroke="${INK}" stroke-width="3" stroke-linecap="round"/><circle cx="102" cy="138" r="9" fill="#ff4d6d" opacity=".3"/>`,
  ),
  glasses: `<g stroke="${INK}" stroke-width="6">${mirrored(`<rect x="92" y="95" width="41" height="35" rx="13" fill="#fff" fill-opacity=".3"/><path d="M92 107l-11-3M133 108h8"/>`)}</g>`,
  earrings: mirrored(hoop(INK, 11) + hoop(GOLD, 7)),
  necklace: beads(),
  tie: `<g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round">${mirrored(`<path d="M140 212l-28-18-8 13 19 22z" fill="#fff"/>`)}<path d="M129 209h22l-5 16 12 40-18 17-18-17 12-40z" fill="#e0182d"/></g>`,
};
const WRINKLES = mirrored(
  `<path d="M104 128q9 5 18 1M118 143q-7 6-7 15" stroke="#000" stroke-opacity=".22" stroke-width="2.5" stroke-linecap="round"/>`,
);
const GRIN = `<path d="M114 147h52q-3 25-26 25t-26-25z" fill="#fff" stroke="${INK}" stroke-width="3" stroke-linejoin="round"/><path d="M119 159h42" stroke="${INK}" stroke-opacity=".35" stroke-width="1.5"/>`;
const moustache = (colour: string): string =>
  `<path d="M140 138c-14-9-30 0-37 14 14 3 29 1 37-5 8 6 23 8 37 5-7-14-23-23-37-14z" fill="#${colour}" stroke="${INK}" stroke-opacity=".6" stroke-width="2"/>`;
const LIPS = `<path d="M119 153q11-7 21-3 10-4 21 3-21 24-42 0z" fill="#c81e4b"/>`;

function draw([skin, hairstyle, top, isOld]: Look, traits: string[]): string {
  const has = (trait: string) => traits.includes(trait);
  const hair = Object.entries(HAIR).find(([trait]) => has(trait))?.[1] ?? HAIR.brown;
  const whiskers = has("blond")
    ? "c98f12"
    : has("bald") && skin === SKIN.darkBrown
      ? "3a1f0e"
      : hair;
  const avatar = createAvatar(avataaars, {
    skinColor: [skin],
    top: [hairstyle],
    topProbability: has("bald") ? 0 : 100,
    hairColor: [hair],
    facialHair: ["beardLight"],
    facialHairProbability: has("beard") ? 100 : 0,
    facialHairColor: [whiskers],
    accessoriesProbability: 0,
    clothing: [has("necklace") ? "shirtScoopNeck" : "shirtCrewNeck"],
    clothesColor: [has("blue_top") ? TOP.blue : top],
    mouth: ["twinkle"],
    eyes: ["default"],
    eyebrows: [has("woman") ? "default" : "defaultNatural"],
  }).toString();
  const ours = [
    isOld ? WRINKLES : "",
    has("woman") && !has("teeth") ? LIPS : "",
    has("teeth") ? GRIN : "",
    has("moustache") ? moustache(whiskers) : "",
    ...Object.entries(PARTS).map(([trait, part]) => (has(trait) ? part : "")),
  ];
  const cropped = avatar.replace('viewBox="0 0 280 280"', 'viewBox="10 3 260 266"');
  return `data:image/svg+xml,${encodeURIComponent(cropped.replace(/<\/svg>$/, `${ours.join("")}</svg>`))}`;
}

const drawn = new Map<string, string>();

/** Undefined for a name that is not in the cast. `traits` are the keys of the face's yeses. */
export function portraitOf(name: string, traits: string[]): string | undefined {
  const look = Object.entries(CAST).find(([member]) => member === name)?.[1];
  const key = `${name} ${traits}`;
  if (look && !drawn.has(key)) drawn.set(key, draw(look, traits));
  return drawn.get(key);
}

export const samplePortraits = (): string[] =>
  [
    portraitOf("Fergus", ["red_hair", "beard", "moustache", "teeth"]),
    portraitOf("Adaeze", ["woman", "black_hair", "earrings", "necklace", "teeth"]),
    portraitOf("Sunil", ["gray_hair", "moustache", "glasses"]),
  ].map((portrait) => portrait ?? "");
