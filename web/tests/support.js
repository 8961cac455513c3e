// A server of the tests' own, on loopback and with a scratch database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "hunch-test-"));
  const program = join(process.env.HUNCH_BUILD, "hunch");
  const server = spawn(program, [
    "serve",
    "--port",
    "0",
    "--db",
    join(folder, "hunch.db"),
    ...flags,
  ]);
  const [address] = await once(createInterface({ input: server.stdout }), "line");
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  };
  return { address, stop };
}

/** A two-line tree file with 2^depth answers. */
export function fullTree(depth, name = "") {
  if (depth === 0) return `A:\nthing ${name}\n`;
  return `Q:\nIs it after ${name}?\n${fullTree(depth - 1, `${name}y`)}${fullTree(depth - 1, `${name}n`)}`;
}
