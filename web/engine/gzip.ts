export type Bytes = Uint8Array<ArrayBuffer>;

async function through(stream: GenericTransformStream, bytes: BlobPart): Promise<Bytes> {
  const passed = new Blob([bytes]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(passed).arrayBuffer());
}

export const gzip = (bytes: BlobPart): Promise<Bytes> =>
  through(new CompressionStream("gzip"), bytes);

export const gunzip = (bytes: BlobPart): Promise<Bytes> =>
  through(new DecompressionStream("gzip"), bytes);
