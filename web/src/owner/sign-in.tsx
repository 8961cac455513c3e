// The owner's signing in, by the link that the server prints or by typing its token.
import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { call } from "../api";
import { attempt, complain } from "../connection";
import { isFramed } from "../frame";
import { useSession } from "../session";
import { Panel } from "../ui/panel";
import { Prompt } from "../ui/prompt";
import { words } from "../words";

const text = words.owner;

/** Signing in at an owner's page stays there; from anywhere else it leads home. */
export function SignIn({ token, stays }: { token?: string; stays?: boolean }): JSX.Element {
  const { refresh } = useSession();
  const signIn = useCallback(
    (shown: string) =>
      attempt(async () => {
        complain(undefined);
        await call("POST", "session", { token: shown.trim() });
        refresh();
        if (!stays) location.replace("#");
      }),
    [refresh, stays],
  );
  useEffect(() => {
    if (!token) return;
    // The address bar may be on a projector.
    history.replaceState(null, "", "#owner");
    signIn(token);
  }, [signIn, token]);

  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    signIn(String(new FormData(event.currentTarget).get("token")));
  };
  return (
    <Panel>
      <Prompt text={text.ownerSignIn} />
      <form class="teach" onSubmit={submit}>
        <label>
          {text.token}
          <input name="token" type="password" required autocomplete="current-password" />
        </label>
        <p class="muted">{text.whereIsToken}</p>
        <button type="submit" class="big primary">
          {text.signIn}
        </button>
      </form>
    </Panel>
  );
}

export function OwnerLinks(): JSX.Element | null {
  const { role, shared, pending = 0, refresh } = useSession();
  const signOut = () => attempt(() => call("DELETE", "session").then(refresh));
  // Lessons may have come in while the owner was on another page.
  useEffect(() => {
    if (role === "owner" && shared) refresh();
  }, [role, shared, refresh]);
  if (isFramed) return null;
  if (role !== "owner") {
    return (
      <a class="button quiet" href="#owner">
        {text.ownerSignIn}
      </a>
    );
  }
  return (
    <>
      <a class={`button ${pending > 0 ? "gold" : ""}`} href="#lessons">
        {pending > 0 ? text.toReview(pending) : text.lessons}
      </a>
      <a class="button" href="#scores">
        {text.scores}
      </a>
      {shared && (
        <button type="button" class="quiet" onClick={signOut}>
          {text.signOut}
        </button>
      )}
    </>
  );
}
