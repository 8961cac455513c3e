// How two people come to one game: the first chooses how to play and hands over a link.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { joinAddress } from "../address";
import { call } from "../api";
import { gameAddress, useStart } from "../game";
import { recall, remember } from "../memory";
import { useAttempt } from "../trouble";
import { SharedLink } from "../ui/link";
import { Prompt } from "../ui/prompt";
import { Waiting } from "../ui/waiting";
import type { FriendsView } from "../views";
import { words } from "../words";

const text = words.friends;

export function ChooseMode({ deck }: { deck: string }): JSX.Element {
  const start = useStart();
  return (
    <main class="narrow">
      <section class="stage">
        <Prompt text={words.start.howToPlay} />
        {words.start.modes.map(({ talking, title, blurb }) => (
          <button
            type="button"
            key={title}
            class="option"
            onClick={() => start({ game: "friends", deck, talking })}
          >
            <strong>{title}</strong>
            <span>{blurb}</span>
          </button>
        ))}
      </section>
    </main>
  );
}

export function Invite({ id, invite }: { id: string; invite: string }): JSX.Element {
  useEffect(() => remember("invite", `${invite} ${id}`), [id, invite]);
  return (
    <main class="narrow">
      <section class="stage">
        <Prompt text={text.invite} />
        <p class="muted">{text.howToJoin}</p>
        <SharedLink address={joinAddress(invite)} />
      </section>
    </main>
  );
}

/** Whoever opens their own link to see if it works must not take their friend's seat by that. */
export function Join({ invite }: { invite: string }): JSX.Element {
  const attempt = useAttempt();
  const [ownInvite, ownGame] = recall("invite")?.split(" ") ?? [];
  const [isJoining, setJoining] = useState(ownInvite !== invite);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!isJoining) return;
    attempt(async () => {
      const view = await call<FriendsView>("POST", `invites/${encodeURIComponent(invite)}`);
      location.replace(gameAddress(view));
    }).then((hasWorked) => setFailed(!hasWorked));
  }, [attempt, invite, isJoining]);
  if (isJoining) return <Waiting hasFailed={hasFailed} />;
  return (
    <main class="narrow">
      <section class="stage">
        <Prompt text={words.start.ownInvite} />
        <div class="row">
          <a class="button primary" href={`#${ownGame}`}>
            {words.guess.goBack}
          </a>
          <button type="button" onClick={() => setJoining(true)}>
            {words.start.joinAnyway}
          </button>
        </div>
      </section>
    </main>
  );
}
