// Something that the owner reads and changes at one path. A change shows before the server has it.
import { useState } from "preact/hooks";
import { Refusal } from "../api";
import { complain } from "../connection";
import { useFetched } from "../fetched";
import { post, useLane } from "../outbox";

export function useSetting<Value extends object>(
  method: string,
  path: string,
): [Value | undefined, (part: Partial<Value>) => void, boolean] {
  const fetched = useFetched<Value>(path);
  const [saved, setSaved] = useState<Value>();
  const letters = useLane<Partial<Value>, Value>(path, (_, outcome) =>
    outcome instanceof Refusal ? complain(outcome.message) : setSaved(outcome),
  );
  const known = saved ?? fetched;
  const shown = known && Object.assign({}, known, ...letters.map(({ body }) => body));
  return [shown, (body) => post({ lane: path, method, path, body }), letters.length > 0];
}
