// How two people come to one game: the first hands over a link, and the second opens it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { joinAddress } from "../address";
import { call, orRefusal, Refusal } from "../api";
import { attempt } from "../connection";
import { gameAddress } from "../game";
import { recall, remember } from "../memory";
import { SharedLink } from "../ui/link";
import { Panel } from "../ui/panel";
import { Prompt } from "../ui/prompt";
import { Waiting } from "../ui/waiting";
import type { FriendsView } from "../views";
import { words } from "../words";

const text = words.friends;

export function Invite({ id, invite }: { id: string; invite: string }): JSX.Element {
  useLayoutEffect(() => {
    remember(`invite.${invite}`, id);
  }, [id, invite]);
  return (
    <Panel>
      <Prompt text={text.invite} />
      <p class="muted">{text.howToJoin}</p>
      <SharedLink address={joinAddress(invite)} />
    </Panel>
  );
}

/** Whoever opens their own link to see if it works must not take their friend's seat by that. */
export function Join({ invite }: { invite: string }): JSX.Element {
  const ownGame = recall(`invite.${invite}`);
  const [isJoining, setJoining] = useState(!ownGame);
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    if (!isJoining) return;
    attempt(async () => {
      const path = `invites/${encodeURIComponent(invite)}`;
      const seat = await orRefusal(call<FriendsView>("POST", path));
      if (seat instanceof Refusal) setRefusal(seat);
      else location.replace(gameAddress(seat));
    });
  }, [invite, isJoining]);
  if (isJoining) return <Waiting refusal={refusal} />;
  return (
    <Panel>
      <Prompt text={words.start.ownInvite} />
      <div class="row">
        <a class="button primary" href={`#${ownGame}`}>
          {words.guess.goBack}
        </a>
        <button type="button" onClick={() => setJoining(true)}>
          {words.start.joinAnyway}
        </button>
      </div>
    </Panel>
  );
}
