// What there is to tap, for a player who cannot type: questions, and things to guess.
import type { ComponentChildren, JSX } from "preact";
import { ofDeck, useDeckLanguage } from "../deck-text";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { portrayed, useCast } from "../guess/cast";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import type { AskView, Thing } from "../views";
import { speak, useAloud } from "../voice";
import { words } from "../words";

const text = words.ask;

type OfferProps = { said: string; onTake: () => void; children?: ComponentChildren };

/** A child who cannot read may hear it before choosing it. */
function Offer({ said, onTake, children }: OfferProps): JSX.Element {
  const language = useDeckLanguage();
  return (
    <li>
      <button type="button" onClick={onTake}>
        {children}
        <span dir="auto" lang={language}>
          {said}
        </span>
      </button>
      {useAloud() && (
        <button
          type="button"
          class="quiet"
          aria-label={words.labelled(words.readAloud, said)}
          onClick={() => speak(ofDeck(said), language)}
        >
          <Icon name="speaker" />
        </button>
      )}
    </li>
  );
}

export function Questions({ view, send }: Playing<AskView>): JSX.Element {
  const near = view.reply?.near ?? [];
  const questions = near.length > 0 ? near : (view.ideas ?? []);
  if (questions.length === 0) return <p class="muted">{text.noIdeas}</p>;
  return (
    <div class="to-tap">
      <h2>{near.length > 0 ? text.near : text.ideas}</h2>
      <ul>
        {questions.map((question) => (
          <Offer
            key={question}
            said={question}
            onTake={() => send({ move: "ask", text: question })}
          />
        ))}
      </ul>
    </div>
  );
}

/** The secret may be among them, so they are fetched only once the player asks to guess. */
export function Things({ view, send }: Playing<AskView>): JSX.Element {
  const things = useFetched<{ candidates: Thing[] }>(`games/${view.id}/candidates`)?.candidates;
  const cast = useCast(view) ?? [];
  return (
    <div class="to-tap things">
      <h2>{things ? text.pick : words.loading}</h2>
      <ul>
        {things
          ?.map((thing) => portrayed(thing, cast))
          .map(({ name, emoji, picture }) => (
            <Offer key={name} said={name} onTake={() => send({ move: "guess", name })}>
              <Picture name={name} emoji={emoji} portrait={picture} />
            </Offer>
          ))}
      </ul>
    </div>
  );
}
