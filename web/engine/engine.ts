// Hunch with no server: the module, its database, and the built-in decks once they are needed. The
// site's worker and the npm package both stand on this. It holds no rule of any game.
import { Disk } from "./disk";
import type { Bytes } from "./gzip";
import {
  type Call,
  type FileName,
  Instance,
  type Progress,
  problem,
  type Reply,
  type TranslationName,
} from "./instance";
import type { RandomSource } from "./system";

export type Parts = {
  module: Promise<WebAssembly.Module>;
  /** What the guesser derives from the largest deck, which is slow to do afresh. */
  prepared: Promise<Bytes>;
  /** A database of the built-in decks. Only a new database or an update needs it. */
  decks(): Promise<Bytes>;
  /** A file of one language, which only a request in that language needs. */
  translation(name: TranslationName): Promise<Bytes>;
  random: RandomSource;
};

/** Where the database is. */
export type Keeper = {
  /** Undefined until there is one. It may be another at each turn. */
  disk?: Disk;
  /** Runs a task that uses the disk, and keeps what the task has changed. */
  takeTurn<Result>(task: () => Result): Result | Promise<Result>;
};

type Task = (instance: Instance) => Reply;

const OPENING: Call = { method: "GET", path: "session" };
const isSuccess = ({ status }: Reply): boolean => status < 400;
const isTranslation = (name: FileName): name is TranslationName => name.includes("/");

/** A tab of an older version never gets its decks, and must not wait for them at every move. */
const DECKS_RETRY_MS = 30_000;

/** Messages that translate nothing, and so leave all in English. */
const NO_MESSAGES = new Uint8Array(1);

/** A browser allows calls to nest less deeply than the program does. */
const explain = (trap: unknown): Reply =>
  /call stack|recursion/.test(`${trap}`)
    ? problem(
        413,
        "that is too deep for this device; a tree thousands of questions deep needs the hunch program",
        { name: "tooDeep" },
      )
    : problem(503, `Hunch could not do that on this device (${trap})`, {
        name: "failed",
        cause: `${trap}`,
      });

export class Engine {
  private instance?: Instance;
  private files: Partial<Record<FileName, Disk>> = {};
  private hasMissedDecks = false;
  private fetchDecksAt = 0;
  private missedTranslation?: TranslationName;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly preparing: Promise<unknown>;

  constructor(
    private readonly parts: Parts,
    private readonly keeper: Keeper,
    private readonly onProgress: (progress: Progress) => void = () => {},
  ) {
    // Games are the same without it, and only start later.
    this.preparing = parts.prepared.then(
      (bytes) => Object.assign(this.files, { prepared: Disk.over(bytes) }),
      () => {},
    );
  }

  private file = (name: FileName): Disk | undefined => {
    this.hasMissedDecks ||= name === "built-in" && !this.files[name];
    if (isTranslation(name) && !this.files[name]) this.missedTranslation ??= name;
    return this.files[name];
  };

  /** After a trap the instance is worthless, but the disk holds only whole transactions. */
  private guard(instance: Instance, task: Task): Reply {
    try {
      if (this.files.data !== this.keeper.disk) instance.close();
      this.files.data = this.keeper.disk;
      return task(instance);
    } catch (failure) {
      if (failure instanceof URIError) return problem(400, "the path is not escaped properly");
      this.instance = undefined;
      return explain(failure);
    }
  }

  private async takeTurn(task: Task): Promise<Reply> {
    const around = { file: this.file, onProgress: this.onProgress, random: this.parts.random };
    this.instance ??= await Instance.start(await this.parts.module, around);
    const { instance } = this;
    return this.keeper.takeTurn(() => this.guard(instance, task));
  }

  /** A new database starts as a copy of the built-in decks'. */
  private async findDisk(): Promise<void> {
    const { keeper } = this;
    if (!(await keeper.takeTurn(() => keeper.disk)))
      keeper.disk = Disk.of(await this.parts.decks());
  }

  /** False if the request cannot do without what could not be fetched. */
  private async fetchTranslation(name: TranslationName): Promise<boolean> {
    const standIn = name.endsWith("/messages") ? NO_MESSAGES : undefined;
    const bytes = await this.parts.translation(name).catch(() => standIn);
    this.files[name] = bytes && Disk.over(bytes);
    return bytes !== undefined;
  }

  /** A request that lacks a translation fails before it has changed anything. */
  private async takeTurnTranslated(task: Task): Promise<Reply> {
    for (;;) {
      const reply = await this.takeTurn(task);
      const missed = this.missedTranslation;
      this.missedTranslation = undefined;
      if (isSuccess(reply) || !missed || !(await this.fetchTranslation(missed))) return reply;
    }
  }

  private async run(task: Task): Promise<Reply> {
    if (!this.keeper.disk) await Promise.all([this.findDisk(), this.parts.module]);
    const reply = await this.takeTurnTranslated(task);
    // Until the new decks can be fetched, the old ones will do.
    if (!this.hasMissedDecks || Date.now() < this.fetchDecksAt) return reply;
    const decks = await this.parts.decks().catch(() => undefined);
    if (decks) await this.install(Disk.over(decks));
    else this.fetchDecksAt = Date.now() + DECKS_RETRY_MS;
    return reply;
  }

  /** Opening the database brings its built-in decks up to date. */
  private async install(decks: Disk): Promise<void> {
    this.files["built-in"] = decks;
    await this.takeTurn((instance) => {
      instance.close();
      return instance.handle(OPENING);
    });
    this.files["built-in"] = undefined;
    this.hasMissedDecks = false;
  }

  private inOrder(task: Task): Promise<Reply> {
    const reply = this.queue.then(() => this.run(task));
    this.queue = reply.catch(() => {});
    return reply;
  }

  /** Call it first, so that no game is played on decks that an update has outdated. */
  open(): Promise<Reply> {
    const reply = this.handle(OPENING);
    this.queue = Promise.all([this.queue, this.preparing]);
    return reply;
  }

  /** Call it before `open`, to use a backup as the database itself. Unlike `restore`, this does
   * not read it all, so any damage shows when it is met. */
  adopt(backup: Uint8Array): Promise<Reply> {
    this.files.backup = this.keeper.disk = Disk.of(backup);
    return this.inOrder((instance) => {
      const reply = instance.recogniseBackup();
      this.files.backup = undefined;
      return reply;
    });
  }

  handle = (call: Call): Promise<Reply> => this.inOrder((instance) => instance.handle(call));

  /** A file that `hunch db restore` takes. If the database cannot be copied, as when it is damaged or
   * the module did not load, it is given as it is. */
  backUp = async (): Promise<Bytes> => {
    const copy = new Disk();
    const reply = await this.inOrder((instance) =>
      this.withFiles({ copy }, () => instance.copyDatabase()),
    ).catch((failure) => (this.keeper.disk ? undefined : Promise.reject(failure)));
    return (reply && isSuccess(reply) ? copy : (this.keeper.disk as Disk)).bytes();
  };

  /** Nothing is replaced unless the whole backup could be read, and then opened. */
  restore = (backup: Uint8Array): Promise<Reply> =>
    this.inOrder((instance) => {
      const copy = new Disk();
      const copied = this.withFiles({ backup: Disk.over(backup), copy }, () => {
        const recognition = instance.recogniseBackup();
        return isSuccess(recognition) ? instance.copyBackup() : recognition;
      });
      if (!isSuccess(copied)) return copied;
      instance.close();
      this.files.data = copy;
      const opened = instance.handle(OPENING);
      if (isSuccess(opened)) this.keeper.disk = copy;
      return opened;
    });

  private withFiles(lent: Engine["files"], task: () => Reply): Reply {
    Object.assign(this.files, lent);
    try {
      return task();
    } finally {
      for (const name of Object.keys(lent)) this.files[name as FileName] = undefined;
    }
  }
}
