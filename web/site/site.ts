// build/site: the static site, and hunch.html.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Part } from "../worker/messages";
import { bundle, decks, languages, module, pack, prepared, translations } from "./inputs";
import { siteLicences } from "./licences";
import { pageOf } from "./page";

type Contents = string | Uint8Array;

const [NIGHT, PAGE] = ["#1d1442", "#f6f2ff"];

const [script = "", style = ""] = bundle("src/device/main.ts", {
  conditions: ["device"],
  define: { LANGUAGE_NAMES: JSON.stringify(languages.names) },
});
const [worker = ""] = bundle("worker/main.ts");
const icon = readFileSync("icon.svg");

const hashOf = (contents: Contents): string =>
  createHash("sha256").update(contents).digest("base64");

/** With a margin, since a home screen may cut it to a circle. */
function tile(side: number): Buffer {
  const [margin, inner] = [side * 0.2, side * 0.6];
  const sizes = {
    "page-width": side,
    "page-height": side,
    left: margin,
    top: margin,
    width: inner,
  };
  const flags = Object.entries(sizes).map(([name, size]) => `--${name}=${Math.round(size)}`);
  return execFileSync("rsvg-convert", [...flags, `--background-color=${PAGE}`, "icon.svg"]);
}

function manifest(): string {
  return JSON.stringify({
    name: "Hunch",
    short_name: "Hunch",
    description: "Think of anything. Hunch guesses it, and learns when it loses.",
    start_url: ".",
    scope: ".",
    display: "standalone",
    background_color: PAGE,
    theme_color: NIGHT,
    icons: [192, 512].flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
}

/** The parts that only one language needs, wherever `place` puts each. */
function languageParts(place: (file: string, packed: Buffer) => Part) {
  const screens = Object.entries(languages.screens).map(([code, text]) => [
    code,
    place(`${code}-screens.bin`, pack(text)),
  ]);
  const hosted = translations.map(({ name, file, bytes }) => [name, place(file, bytes)]);
  return { screens: Object.fromEntries(screens), translations: Object.fromEntries(hosted) };
}

export function writeSite(folder: string): void {
  const files: { url: string; integrity: string }[] = [];
  /** An address holds its file's hash, so that no cache mixes two versions. */
  const write = (name: string, contents: Contents, isLinkedByName = false) => {
    writeFileSync(join(folder, name), contents);
    const hash = hashOf(contents);
    const url = isLinkedByName ? name : `${name}?v=${hash.replace(/\W/g, "").slice(0, 12)}`;
    files.push({ url, integrity: `sha256-${hash}` });
    return { url, integrity: `sha256-${hash}` };
  };
  for (const side of [192, 512]) write(`icon-${side}.png`, tile(side), true);
  const head = [
    `<meta name="theme-color" content="${NIGHT}" />`,
    `<link rel="icon" href="${write("icon.svg", icon).url}" />`,
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<link rel="manifest" href="${write("hunch.webmanifest", manifest()).url}" />`,
    `<link rel="stylesheet" href="${write("main.css", style).url}" />`,
    `<script defer src="${write("main.js", script).url}"></script>`,
  ];
  const parts = {
    worker: write("worker.js", worker).url,
    module: write("hunch.wasm", module),
    decks: { ...write("decks.bin", decks), isPacked: true },
    prepared: { ...write("prepared.bin", pack(prepared)), isPacked: true },
    licences: write("licences.txt", siteLicences),
  };
  const common = [...files];
  const translated = languageParts((file, packed) => ({ ...write(file, packed), isPacked: true }));
  const ofLanguages = files.slice(common.length);
  const version = hashOf(JSON.stringify(files)).replace(/\W/g, "").slice(0, 12);
  const policy =
    "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; " +
    "connect-src 'self' data:; manifest-src 'self'";
  const { url } = write(
    "index.html",
    pageOf({ parts: { ...parts, ...translated, version }, policy, head }),
  );
  const define = { SITE: JSON.stringify({ version, page: url, files: common, ofLanguages }) };
  writeFileSync(join(folder, "offline.js"), bundle("worker/offline.ts", { define })[0] ?? "");
}

const dataUrl = (type: string, contents: Contents): string =>
  `data:${type};base64,${Buffer.from(contents).toString("base64")}`;

/** Its policy lets it reach nothing outside itself. */
export function oneFile(): string {
  const packed = (bytes: Buffer) => ({ url: dataUrl("application/gzip", bytes), isPacked: true });
  if (/<\/script|<!--/i.test(script) || /<\/style/i.test(style))
    throw new Error("the app holds text that would end its element early");
  return pageOf({
    parts: {
      worker,
      module: packed(pack(module)),
      decks: packed(decks),
      prepared: packed(pack(prepared)),
      licences: { url: dataUrl("text/plain", siteLicences) },
      ...languageParts((_, bytes) => packed(bytes)),
    },
    policy:
      `script-src 'sha256-${hashOf(script)}' 'wasm-unsafe-eval'; style-src 'sha256-${hashOf(style)}'; ` +
      "img-src data: blob:; connect-src data:; worker-src blob:",
    head: [
      `<link rel="icon" href="${dataUrl("image/svg+xml", icon)}" />`,
      `<style>${style}</style>`,
      '<script id="deck" type="text/plain"></script>',
      `<script type="module">${script}</script>`,
    ],
  });
}
