// Keeps the database in IndexedDB, block by block. That works in a page from a file as on a site.
//
// Each turn is one transaction, which reads, runs the task and writes. So a task is kept whole or not
// at all, and tabs take turns: one that finds another's stamp reads all the blocks again first.
import { Disk } from "../engine/disk";
import type { Keeper } from "../engine/engine";
import type { Keeping } from "./messages";

// Users' browsers hold this layout, so it may only be added to. Blocks are kept by their numbers.
const [STORE, HEAD] = ["blocks", "head"];
type Head = { stamp: string; size: number };

/** A try may write the whole database, which would make every move slow. */
export const RETRY_MS = 3000;
/** A dropped connection fails once, and that must not pass for a browser with no data. */
const TRIES_TO_READ = 3;

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const endOf = (transaction: IDBTransaction): Promise<void> =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });

/** Numbers come before texts, so this leaves out the head. */
const blocksFrom = (first: number): IDBKeyRange => IDBKeyRange.bound(first, Infinity);

export class BrowserKeeper implements Keeper {
  disk?: Disk;
  keeping: Keeping = "kept";
  private connection?: IDBDatabase;
  /** What is stored, as far as this tab knows. */
  private stored?: { head: Head; disk: Disk };
  /** The user has changed something in this tab. Until then, its database is nothing to lose. */
  isInUse = false;
  hasUnsavedWork = false;
  private retryAt = 0;

  constructor(private readonly name: string) {}

  private async connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const connection = await resultOf(request);
    connection.onversionchange = () => connection.close();
    return connection;
  }

  /** A browser may close the connection at any time, as Safari does to a page in the background. */
  private async begin(): Promise<IDBTransaction> {
    try {
      if (this.connection) return this.connection.transaction(STORE, "readwrite");
    } catch {
      this.connection = undefined;
    }
    this.connection = await this.connect();
    return this.connection.transaction(STORE, "readwrite");
  }

  /** False if both this tab and another have gone on from the same data. */
  private async catchUp(store: IDBObjectStore): Promise<boolean> {
    const head = await resultOf<Head | undefined>(store.get(HEAD));
    if (!head) this.stored = undefined;
    if (!head || head.stamp === this.stored?.head.stamp) return true;
    if (this.hasUnsavedWork) return false;
    this.disk = new Disk(await resultOf(store.getAll(blocksFrom(0))), head.size);
    this.stored = { head, disk: this.disk };
    return true;
  }

  private async save(store: IDBObjectStore, disk: Disk): Promise<void> {
    const isWhole = disk !== this.stored?.disk;
    if (!isWhole && disk.changed.size === 0) return;
    const head = { stamp: crypto.getRandomValues(new Uint32Array(4)).join("-"), size: disk.size };
    if (isWhole) store.delete(blocksFrom(disk.blocks.length));
    for (const block of isWhole ? disk.blocks.keys() : disk.changed)
      store.put(disk.blocks[block], block);
    store.put(head, HEAD);
    await endOf(store.transaction);
    disk.changed.clear();
    this.stored = { head, disk };
  }

  /** If the browser keeps nothing, the task runs all the same, and a later turn tries again. */
  async takeTurn<Result>(task: () => Result): Promise<Result> {
    const result = performance.now() < this.retryAt ? task() : await this.tryToKeep(task);
    const { disk } = this;
    const differs = !!disk && (disk !== this.stored?.disk || disk.changed.size > 0);
    this.hasUnsavedWork = differs && this.isInUse;
    return result;
  }

  private async tryToKeep<Result>(task: () => Result, tries = TRIES_TO_READ): Promise<Result> {
    let done: { result: Result } | undefined;
    let transaction: IDBTransaction | undefined;
    try {
      transaction = await this.begin();
      const store = transaction.objectStore(STORE);
      const mayWrite = await this.catchUp(store);
      done = { result: task() };
      if (mayWrite && this.disk) await this.save(store, this.disk);
      this.keeping = mayWrite ? "kept" : "overtaken";
    } catch (failure) {
      abandon(transaction);
      this.connection?.close();
      if (!done && tries > 1) return this.tryToKeep(task, tries - 1);
      this.retryAt = performance.now() + RETRY_MS;
      this.keeping = (failure as Error)?.name === "QuotaExceededError" ? "full" : "no-storage";
    }
    return done ? done.result : task();
  }
}

/** A `put` that throws would leave the earlier ones to be committed. */
function abandon(transaction?: IDBTransaction): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended by itself.
  }
}
