// The frame around every screen. The address after # is the game's id, so a reload resumes it.
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "./game";
import { GuessGame } from "./guess/game";
import { Home } from "./home";
import { recall, remember } from "./memory";
import { TreeGame } from "./tree/game";
import { AttemptContext, useTrouble } from "./trouble";
import { Icon } from "./ui/icon";
import { AloudContext } from "./voice";
import { WhoGame } from "./who/game";
import { words } from "./words";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/guess.css";
import "./styles/tree.css";
import "./styles/who.css";

const gameInAddress = (): string => /^#([0-9a-f]+)$/.exec(location.hash)?.[1] ?? "";

function Game({ id }: { id: string }): JSX.Element {
  const { view, send, isSettled } = useGame(id);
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

function App(): JSX.Element {
  const [id, setId] = useState(gameInAddress);
  const [isAloud, setAloud] = useState(recall("aloud") === "on");
  const [attempt, banner] = useTrouble(id);

  useEffect(() => {
    const follow = () => {
      setId(gameInAddress());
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
        {id ? <Game key={id} id={id} /> : <Home />}
      </AloudContext.Provider>
    </AttemptContext.Provider>
  );
}

document.documentElement.lang = words.language;
render(<App />, document.getElementById("app") as HTMLElement);
