// A server of the tests' own, on loopback and with a scratch database.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { deflateSync, gzipSync } from "node:zlib";

/** The program, with a database in a scratch folder. */
export function scratchProgram() {
  const folder = mkdtempSync(join(tmpdir(), "hunch-test-"));
  const program = join(process.env.HUNCH_BUILD, "hunch");
  const database = ["--db", join(folder, "hunch.db")];
  return {
    folder,
    program,
    database,
    run: (...words) =>
      execFileSync(program, [...words, ...database], {
        encoding: "utf8",
        maxBuffer: 1 << 26,
      }).trim(),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

export async function startServer(...flags) {
  const { program, database, run, remove } = scratchProgram();
  let server;
  const start = async (port) => {
    server = spawn(program, ["serve", "--port", port, ...database, ...flags]);
    for await (const line of createInterface({ input: server.stdout })) return line;
    throw new Error(`the server did not start on port ${port}`);
  };
  const end = async (signal) => {
    server.kill(signal);
    await once(server, "exit");
  };
  const address = await start("0");
  return {
    address,
    /** Runs a command on the server's database. */
    run,
    crash: () => end("SIGKILL"),
    restart: () => start(new URL(address).port),
    stop: async () => {
      if (server.signalCode === null) await end("SIGTERM");
      remove();
    },
  };
}

/** A two-line tree file with 2^depth answers. */
export function fullTree(depth, name = "") {
  if (depth === 0) return `A:\nthing ${name}\n`;
  return `Q:\nIs it after ${name}?\n${fullTree(depth - 1, `${name}y`)}${fullTree(depth - 1, `${name}n`)}`;
}

/** A picture of one colour. */
export function png(width, height, colour) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    // Gzip ends with the same checksum, and then the size.
    const packed = gzipSync(body);
    return Buffer.concat([word(data.length), body, word(packed.readUInt32LE(packed.length - 8))]);
  };
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(3 * width, Buffer.from(colour))]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(8, 2, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.alloc(height * row.length, row))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Runs in the page. Each tap or key then seems to come a second after the last, as a person's would, until `window.isHasty` is set. */
export function bePatient() {
  let skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(
      kind,
      () => {
        skipped += window.isHasty ? 0 : 1000;
      },
      true,
    );
}

/** Runs in the page. Waits until it has taken the reply to what it `sent`, or else to everything, and gives its address. */
export async function untilAnswered(sent) {
  const isWaiting = () => {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.includes(".letter."))
        .map((key) => JSON.parse(localStorage[key]))
        .some(({ body, refusal }) => !refusal && (!sent || JSON.stringify(body) === sent));
    } catch {
      // Some tests take the storage away.
      return false;
    }
  };
  for (let tries = 0; isWaiting(); tries++) {
    if (tries === 3000) throw new Error("the page never took its reply");
    await new Promise((later) => setTimeout(later, 5));
  }
  return location.hash;
}
