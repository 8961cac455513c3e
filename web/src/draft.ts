// What has been typed into a form and not yet sent. It outlasts a reload.
import { useState } from "preact/hooks";
import { recallValue, remember, rememberValue } from "./memory";

/** Each form keeps one draft, which counts only for the same `subject`, such as a game's id. */
export function useDraft<Value>(
  form: string,
  subject: string,
  empty: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const kept = recallValue<{ subject: string; value: Value }>(`draft.${form}`);
    return kept?.subject === subject ? kept.value : empty;
  });
  const change = (next: Value) => {
    setValue(next);
    rememberValue(`draft.${form}`, { subject, value: next });
  };
  return [value, change];
}

export const forgetDraft = (form: string): boolean => remember(`draft.${form}`, undefined);
