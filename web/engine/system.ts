// The little of WASI that the module's C library calls: a clock and random bytes. It prints nothing,
// and its files do not go this way.
const [SUCCESS, BAD_FILE] = [0, 8];

export type RandomSource = { getRandomValues(out: Uint8Array<ArrayBuffer>): unknown };

export function wasiImports(
  memory: () => ArrayBuffer,
  random: RandomSource,
): WebAssembly.ModuleImports {
  const noFile = () => BAD_FILE;
  return {
    clock_time_get: (_clock: number, _precision: bigint, out: number) => {
      new DataView(memory()).setBigUint64(out >>> 0, BigInt(Date.now()) * 1_000_000n, true);
      return SUCCESS;
    },
    random_get: (out: number, size: number) => {
      random.getRandomValues(new Uint8Array(memory(), out >>> 0, size));
      return SUCCESS;
    },
    environ_sizes_get: (count: number, size: number) => {
      for (const out of [count, size]) new DataView(memory()).setUint32(out >>> 0, 0);
      return SUCCESS;
    },
    environ_get: () => SUCCESS,
    fd_close: noFile,
    fd_seek: noFile,
    fd_write: noFile,
    proc_exit: (status: number) => {
      throw new Error(`the module ended with status ${status}`);
    },
  };
}
