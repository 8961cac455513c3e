import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words";

type Props = {
  title: string;
  action: string;
  onAgree: () => void;
  onClose: () => void;
  children?: ComponentChildren;
};

/** Asks before something that cannot be undone. Cancel has the focus, so a stray Enter is harmless. */
export function Confirm({ title, action, onAgree, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const agree = () => {
    dialog.current?.close();
    onAgree();
  };
  return (
    <dialog ref={dialog} aria-labelledby="confirm-title" onClose={onClose}>
      <h2 id="confirm-title">{title}</h2>
      {children}
      <div class="row">
        <button type="button" onClick={() => dialog.current?.close()}>
          {words.cancel}
        </button>
        <button type="button" class="primary" onClick={agree}>
          {action}
        </button>
      </div>
    </dialog>
  );
}
