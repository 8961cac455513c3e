import type { JSX } from "preact";
import { complain } from "../connection";
import { chooseLanguage, LANGUAGES, useLanguage } from "../language";
import { ignoreLetters } from "../taps";
import { words } from "../words";
import { Icon } from "./icon";

/** The browser's own list lies unseen over a short label, which fits a phone's header. */
export function LanguageSwitch(): JSX.Element {
  const language = useLanguage();
  const choose = async (code: string) =>
    complain((await chooseLanguage(code)) ? undefined : words.noLanguage);
  return (
    <div class="language">
      <Icon name="globe" />
      <span aria-hidden="true" class="short">
        {language.toUpperCase()}
      </span>
      <span aria-hidden="true" class="long">
        {LANGUAGES.get(language)}
      </span>
      <select
        aria-label={words.language}
        value={language}
        onKeyDown={ignoreLetters}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {[...LANGUAGES].map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
