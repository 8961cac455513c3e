export type Bytes = Uint8Array<ArrayBuffer>;

async function through(stream: GenericTransformStream, bytes: BodyInit): Promise<Bytes> {
  // WebKit cannot read a Blob in the worker of a page from a file.
  const passed = new Response(bytes).body?.pipeThrough(stream);
  return new Uint8Array(await new Response(passed).arrayBuffer());
}

export const gzip = (bytes: BodyInit): Promise<Bytes> =>
  through(new CompressionStream("gzip"), bytes);

export const gunzip = (bytes: BodyInit): Promise<Bytes> =>
  through(new DecompressionStream("gzip"), bytes);
