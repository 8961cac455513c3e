import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { fetchFile } from "../api";

const API = "api/v1/";
const MOST_KEPT = 500;

/** An address of the API always gives the same picture. The oldest comes first. */
const fetched = new Map<string, Promise<string | undefined>>();

function fetchOnce(address: string): Promise<string | undefined> {
  const known = fetched.get(address);
  if (known) return known;
  const made = fetchFile(address.slice(API.length))
    .then(async (reply) => URL.createObjectURL(await reply.blob()))
    .catch(() => void fetched.delete(address));
  fetched.set(address, made);
  for (const [old, url] of fetched) {
    if (fetched.size <= MOST_KEPT) break;
    fetched.delete(old);
    url.then((each) => each && URL.revokeObjectURL(each));
  }
  return made;
}

/** An <img> that may come from the API, which a browser cannot fetch by itself without a server. */
export function Image({
  src,
  alt,
  ...looks
}: {
  src: string;
  alt: string;
  class?: string;
}): JSX.Element {
  const needsFetching = host.device !== undefined && src.startsWith(API);
  const [local, setLocal] = useState<{ src: string; url?: string }>();
  useEffect(() => {
    if (!needsFetching) return;
    let isWanted = true;
    fetchOnce(src).then((url) => isWanted && setLocal({ src, url }));
    return () => {
      isWanted = false;
    };
  }, [needsFetching, src]);
  const shown = local?.src === src ? local.url : undefined;
  return <img src={needsFetching ? shown : src} alt={alt} {...looks} />;
}
