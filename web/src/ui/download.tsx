import type { ComponentChildren, JSX } from "preact";
import { host } from "#host";
import { fetchFile } from "../api";
import { attempt } from "../connection";
import { inPlayersLanguage } from "../words";

/** Long enough for a browser that first asks where to save it. */
const KEPT_MS = 10 * 60_000;

export function saveFile(contents: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

const nameOf = ({ headers }: Response): string =>
  decodeURIComponent(headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "");

type Props = {
  path: string;
  /** For a reply that names no file. */
  name?: string;
  class: string;
  "aria-label"?: string;
  children: ComponentChildren;
};

/** A link to a file of the API's. With no server behind that address, the page saves the file. */
export function Download({ path, name, ...looks }: Props): JSX.Element {
  const save = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const reply = await fetchFile(path);
      saveFile(await reply.blob(), name ?? nameOf(reply));
    });
  };
  return (
    <a
      href={`api/v1/${inPlayersLanguage(path)}`}
      download
      onClick={host.device && save}
      {...looks}
    />
  );
}
