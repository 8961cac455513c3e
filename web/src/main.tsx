// The frame around every screen. The address after # names a game or a deck, so a reload resumes it.
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "./game";
import { GuessGame } from "./guess/game";
import { Home } from "./home";
import { LanguageContext, useLanguage } from "./language";
import { recall, remember } from "./memory";
import { TreeGame } from "./tree/game";
import { AttemptContext, useTrouble } from "./trouble";
import { Icon } from "./ui/icon";
import { AloudContext } from "./voice";
import { WhoGame } from "./who/game";
import { speakLanguage, words } from "./words";
import { nameInAddress } from "./workshop/address";
import { NewDeck } from "./workshop/new";
import { Sheets } from "./workshop/print";
import { Workshop } from "./workshop/workshop";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/guess.css";
import "./styles/tree.css";
import "./styles/who.css";
import "./styles/workshop.css";
import "./styles/print.css";

const addressNow = (): string => location.hash.slice(1);

function Game({ id }: { id: string }): JSX.Element | null {
  const { view, send, isSettled } = useGame(id);
  if (!useLanguage(view && "language" in view ? view.language : undefined)) return null;
  if (view?.game === "guess") return <GuessGame view={view} send={send} />;
  if (view?.game === "tree") return <TreeGame view={view} send={send} />;
  if (view?.game === "who") return <WhoGame view={view} send={send} />;
  return (
    <main class="waiting">
      {isSettled ? (
        <a class="button primary" href="./">
          {words.allGames}
        </a>
      ) : (
        <p>{words.loading}</p>
      )}
    </main>
  );
}

function Screen({ address }: { address: string }): JSX.Element {
  const [, place, name] = /^(deck|print)\/(.+)$/.exec(address) ?? [];
  if (/^[0-9a-f]+$/.test(address)) return <Game id={address} />;
  if (address === "new") return <NewDeck />;
  if (!name) return <Home />;
  return place === "deck" ? (
    <Workshop name={nameInAddress(name)} />
  ) : (
    <Sheets name={nameInAddress(name)} />
  );
}

function App(): JSX.Element {
  const [address, setAddress] = useState(addressNow);
  const [language, setLanguage] = useState("en");
  if (language !== words.language) speakLanguage(language);
  const [isAloud, setAloud] = useState(recall("aloud") === "on");
  const [attempt, banner] = useTrouble(address);

  useEffect(() => {
    const follow = () => {
      setAddress(addressNow());
      setLanguage("en");
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const toggleAloud = () => {
    remember("aloud", isAloud ? undefined : "on");
    setAloud(!isAloud);
  };

  return (
    <AttemptContext.Provider value={attempt}>
      <AloudContext.Provider value={isAloud}>
        <header class="bar">
          <a class="brand" href="./" aria-label={words.home}>
            <img src="app/icon.svg" alt="" />
            {words.name}
          </a>
          <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={isAloud}
            onClick={toggleAloud}
          >
            <Icon name="speaker" />
            {words.readAloud}
            <span class="track" />
          </button>
          {banner}
        </header>
        <LanguageContext.Provider value={[language, setLanguage]}>
          <Screen key={address} address={address} />
        </LanguageContext.Provider>
      </AloudContext.Provider>
    </AttemptContext.Provider>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
