// A file in memory. It is cut into blocks, so that whoever keeps it can save just those that changed.
export const BLOCK_BYTES = 16 << 10;

export class Disk {
  /** The numbers of the blocks that have been written since someone last emptied this. */
  readonly changed = new Set<number>();

  constructor(
    readonly blocks: Uint8Array[] = [],
    public size = 0,
  ) {}

  static of(bytes: Uint8Array): Disk {
    const disk = new Disk();
    disk.write(bytes, 0);
    return disk;
  }

  /** The same without a copy, for a file that is only read. */
  static over(bytes: Uint8Array): Disk {
    const blockAt = (_: unknown, block: number) =>
      bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES);
    const length = Math.ceil(bytes.length / BLOCK_BYTES);
    return new Disk(Array.from({ length }, blockAt), bytes.length);
  }

  /** Visits each stretch of a range that lies within one block. */
  private walk(
    offset: number,
    size: number,
    visit: (block: number, start: number, done: number, length: number) => void,
  ): void {
    for (let done = 0; done < size; ) {
      const start = (offset + done) % BLOCK_BYTES;
      const length = Math.min(size - done, BLOCK_BYTES - start);
      visit(Math.floor((offset + done) / BLOCK_BYTES), start, done, length);
      done += length;
    }
  }

  read(out: Uint8Array, offset: number): void {
    const present = Math.max(0, Math.min(out.length, this.size - offset));
    this.walk(offset, present, (block, start, done, length) =>
      out.set((this.blocks[block] as Uint8Array).subarray(start, start + length), done),
    );
    out.fill(0, present);
  }

  write(bytes: Uint8Array, offset: number): void {
    if (offset + bytes.length > this.size) this.resize(offset + bytes.length);
    this.walk(offset, bytes.length, (block, start, done, length) => {
      (this.blocks[block] as Uint8Array).set(bytes.subarray(done, done + length), start);
      this.changed.add(block);
    });
  }

  resize(size: number): void {
    const count = Math.ceil(size / BLOCK_BYTES);
    for (let block = count; block < this.blocks.length; block++) this.changed.delete(block);
    this.blocks.splice(count);
    while (this.blocks.length < count) {
      this.blocks.push(new Uint8Array(BLOCK_BYTES));
      this.changed.add(this.blocks.length - 1);
    }
    this.size = size;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    const whole = new Uint8Array(this.size);
    this.read(whole, 0);
    return whole;
  }
}
