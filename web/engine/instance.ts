// One running copy of hunch.wasm, and what passes in and out of its memory. app/front/wasm/host.h is
// the other side.
import type { Disk } from "./disk";
import type { Bytes } from "./gzip";
import { type RandomSource, wasiImports } from "./system";

/** A request of the HTTP API. Its path follows /api/v1/, and may have a query. */
export type Call = { method: string; path: string; key?: string; body?: string | Uint8Array };
export type Reply = {
  status: number;
  type?: string;
  disposition?: string;
  body: Bytes;
  fault?: Fault;
};
/** Why the device itself has failed, so that a page can say it in the player's language. */
export type Fault = {
  name: "tooDeep" | "tooLarge" | "oldBrowser" | "failed" | "notLoaded";
  cause?: string;
};
export type Progress = { task: string; done: number; total: number };

/** Such as "es/things". */
export type TranslationName = `${string}/${string}`;
export type FileName = "data" | "built-in" | "backup" | "copy" | "prepared" | TranslationName;

export type Surroundings = {
  random: RandomSource;
  file(name: FileName): Disk | undefined;
  onProgress(progress: Progress): void;
};

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  makeRoom(size: number): number;
  handle(headSize: number, bodySize: number): number;
  close(): void;
  recogniseBackup(): number;
  copyDatabase(): number;
  copyBackup(): number;
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const problem = (status: number, detail: string, fault?: Fault): Reply => ({
  status,
  fault,
  type: "application/problem+json",
  body: encoder.encode(JSON.stringify({ type: "about:blank", status, detail })),
});

function headOf({ method, path, key = "" }: Call): string {
  // Most paths have nothing to unescape.
  if (!/[?%\0]/.test(method + path + key)) return `${method}\0/api/v1/${path}\0${key}\0`;
  const [, place = "", query] = /^([^?]*)\??(.*)$/s.exec(path) ?? [];
  const pairs = query ? [...new URLSearchParams(query)].flat() : [];
  const texts = [method, `/api/v1/${decodeURIComponent(place)}`, key, ...pairs];
  return texts.map((text) => `${text.replaceAll("\0", "\uFFFD")}\0`).join("");
}

export class Instance {
  private exports!: Exports;

  static async start(module: WebAssembly.Module, around: Surroundings): Promise<Instance> {
    const made = new Instance();
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasiImports(() => made.exports.memory.buffer, around.random),
      hunch: made.imports(around),
    });
    made.exports = exports as Exports;
    made.exports._initialize();
    return made;
  }

  /** A pointer into the upper half of the memory arrives as a negative number. */
  private bytesAt(pointer: number, size?: number): Bytes {
    return new Uint8Array(this.exports.memory.buffer, pointer >>> 0, size);
  }

  private textAt(pointer: number): string {
    const rest = this.bytesAt(pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  private imports({ file, onProgress }: Surroundings): WebAssembly.ModuleImports {
    const found: FileName[] = [];
    const disk = (number: number) => file(found[number] as FileName) as Disk;
    return {
      findFile: (pointer: number) => {
        const name = this.textAt(pointer) as FileName;
        if (!file(name)) return -1;
        if (!found.includes(name)) found.push(name);
        return found.indexOf(name);
      },
      fileSize: (number: number) => disk(number).size,
      resizeFile: (number: number, size: number) => disk(number).resize(size),
      readFile: (number: number, out: number, size: number, offset: number) =>
        disk(number).read(this.bytesAt(out, size), offset),
      writeFile: (number: number, bytes: number, size: number, offset: number) =>
        disk(number).write(this.bytesAt(bytes, size), offset),
      tellProgress: (task: number, done: number, total: number) =>
        onProgress({ task: this.textAt(task), done, total }),
    };
  }

  private replyAt(pointer: number): Reply {
    const fields = new Uint32Array(this.exports.memory.buffer, pointer >>> 0, 5);
    const [status = 0, type, disposition, body = 0, size] = fields;
    return {
      status,
      type: type ? this.textAt(type) : undefined,
      disposition: disposition ? this.textAt(disposition) : undefined,
      body: this.bytesAt(body, size).slice(),
    };
  }

  private put(part: string | Uint8Array, pointer: number): number {
    if (typeof part === "string") return encoder.encodeInto(part, this.bytesAt(pointer)).written;
    this.bytesAt(pointer).set(part);
    return part.length;
  }

  handle(call: Call): Reply {
    const [head, body = ""] = [headOf(call), call.body];
    // No character of a string takes more than three bytes.
    const most = 3 * head.length + (typeof body === "string" ? 3 : 1) * body.length;
    const room = most < 2 ** 31 ? this.exports.makeRoom(most) : 0;
    if (!room)
      return problem(413, "that is too large for this device's memory", { name: "tooLarge" });
    const headSize = this.put(head, room);
    return this.replyAt(this.exports.handle(headSize, this.put(body, room + headSize)));
  }

  close = (): void => this.exports.close();
  recogniseBackup = (): Reply => this.replyAt(this.exports.recogniseBackup());
  copyDatabase = (): Reply => this.replyAt(this.exports.copyDatabase());
  copyBackup = (): Reply => this.replyAt(this.exports.copyBackup());
}
