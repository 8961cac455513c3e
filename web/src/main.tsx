// The frame around every screen. The address after # names a game or a deck, so a reload resumes it.
import { type JSX, render } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { host } from "#host";
import { HOME, nameInAddress } from "./address";
import { Refusal, unrefused } from "./api";
import { AskGame } from "./ask/game";
import { complain } from "./connection";
import { DeckLanguage } from "./deck-text";
import { DeviceNotice, DeviceShelf } from "./device/shelf";
import { useOutcome } from "./fetched";
import { isFramed } from "./frame";
import { CodeGame } from "./friends/code";
import { FriendsGame } from "./friends/game";
import { Join } from "./friends/invite";
import { type Playing, useGame } from "./game";
import { GuessGame } from "./guess/game";
import { Home } from "./home/home";
import { firstWords, useLanguage } from "./language";
import { holdsDeck } from "./links/fragment";
import { OpenDeckLink } from "./links/open";
import { recall, remember } from "./memory";
import { openOutbox } from "./outbox";
import { Lessons } from "./owner/lessons";
import { ReportPage } from "./owner/report";
import { Scores } from "./owner/scores";
import { Share } from "./owner/share";
import { SignIn } from "./owner/sign-in";
import { ChooseMode, PlayByCode, PlayDeck } from "./play";
import { SessionContext, useIsOwner } from "./session";
import { guardTaps } from "./taps";
import { TreeGame } from "./tree/game";
import { languageOfTree } from "./tree/starter";
import { Trouble } from "./trouble";
import { Icon } from "./ui/icon";
import { LanguageSwitch } from "./ui/language-switch";
import { Switch } from "./ui/switch";
import { Waiting } from "./ui/waiting";
import type { Session, View } from "./views";
import { AloudContext, useVoiceWaking, wakeVoice } from "./voice";
import { WhoGame } from "./who/game";
import { words } from "./words";
import { NewDeck } from "./workshop/new";
import { Sheets } from "./workshop/print";
import { Workshop } from "./workshop/workshop";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/forms.css";
import "./styles/home.css";
import "./styles/guess.css";
import "./styles/ask.css";
import "./styles/tree.css";
import "./styles/who.css";
import "./styles/links.css";
import "./styles/workshop.css";
import "./styles/lessons.css";
import "./styles/report.css";
import "./styles/device.css";
import "./styles/short.css";
import "./styles/print.css";

const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

const addressNow = (): string => location.hash.slice(1);

function GameScreens({ view, send, isCutOff }: Playing<View> & { isCutOff: boolean }): JSX.Element {
  if (view.game === "guess") return <GuessGame view={view} send={send} />;
  if (view.game === "ask") return <AskGame view={view} send={send} />;
  if (view.game === "tree") return <TreeGame view={view} send={send} />;
  if (view.game === "who") return <WhoGame view={view} send={send} />;
  if (view.game === "code") return <CodeGame view={view} send={send} />;
  return (
    <>
      <div role="status">{isCutOff && <p class="banner">{words.friends.reconnecting}</p>}</div>
      <FriendsGame view={view} send={send} />
    </>
  );
}

function Game({ id }: { id: string }): JSX.Element {
  const { view, send, refusal, isCutOff } = useGame(id);
  if (!view) return <Waiting refusal={refusal} />;
  return (
    <DeckLanguage.Provider value={view.game === "tree" ? languageOfTree(view) : view.language}>
      <GameScreens view={view} send={send} isCutOff={isCutOff} />
    </DeckLanguage.Provider>
  );
}

const partsOf = (address: string): string[] => address.split(/[/=]/).map(nameInAddress);

function ownersScreen(address: string): JSX.Element | undefined {
  const [place, name, kind, sought] = partsOf(address);
  if (place === "new") return <NewDeck />;
  if (place === "lessons") return <Lessons />;
  if (place === "report") return <ReportPage name={name} />;
  if (place === "scores") return <Scores />;
  if (place === "deck" && name)
    return (
      <Workshop
        name={name}
        opening={sought ? new URLSearchParams({ [`find_${kind}`]: sought }).toString() : ""}
      />
    );
  if (place === "print" && name) return <Sheets name={name} />;
  if (place === "share" && name) return <Share name={name} />;
  return undefined;
}

function Screen({ address }: { address: string }): JSX.Element {
  const isOwner = useIsOwner();
  const [place = "", name = "", key = ""] = partsOf(address);
  if (/^[0-9a-f]+$/.test(address)) return <Game id={address} />;
  if (place === "owner" && !isFramed) return <SignIn token={name} />;
  if (place === "join" && name) return <Join invite={name} />;
  if (place === "friend" && name) return <ChooseMode name={name} />;
  if (place === "code" && name) return <PlayByCode name={name} />;
  if (holdsDeck(address)) return <OpenDeckLink address={address} />;
  if (place === "play" && name) return <PlayDeck name={name} deckKey={key} />;
  const screen = ownersScreen(address);
  if (!screen || isFramed) return <Home />;
  return isOwner ? screen : <SignIn stays />;
}

/** The session is asked for before anything else, since that gives a new browser its cookie. */
function Visit({ address }: { address: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const refresh = useCallback(() => setChanges((before) => before + 1), []);
  const session = useOutcome<Session>("session", changes);
  const role = unrefused(session)?.role;
  useEffect(() => {
    if (role) openOutbox(refresh);
  }, [role, refresh]);
  // Data that cannot be opened can still be saved, or replaced by a backup.
  if (session instanceof Refusal && host.device && !isFramed)
    return (
      <Waiting refusal={session}>
        <DeviceShelf device={host.device} onRestored={refresh} />
      </Waiting>
    );
  if (!session || session instanceof Refusal) return <Waiting refusal={session} />;
  return (
    <SessionContext.Provider value={{ ...session, refresh }}>
      <Screen key={address} address={address} />
    </SessionContext.Provider>
  );
}

function App(): JSX.Element {
  const [address, setAddress] = useState(addressNow);
  useLanguage();
  const [isAloud, setAloud] = useState(recall("aloud") === "on");
  useVoiceWaking(isAloud);

  // An ordinary effect waits for the first paint, and a change of address before that would be lost.
  useLayoutEffect(() => {
    const follow = () => {
      setAddress(addressNow());
      complain(undefined);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const toggleAloud = () => {
    remember("aloud", isAloud ? undefined : "on");
    setAloud(!isAloud);
    if (!isAloud) wakeVoice();
  };

  return (
    <AloudContext.Provider value={isAloud}>
      <header class="bar">
        <a class="brand" href={HOME} aria-label={words.home}>
          <img src={ICON} alt="" />
          Hunch
        </a>
        <LanguageSwitch />
        <Switch isOn={isAloud} onChange={toggleAloud}>
          <Icon name="speaker" />
          <span class="label">{words.readAloud}</span>
        </Switch>
        <Trouble namesTasks={ownersScreen(address) !== undefined} />
      </header>
      {host.device && !isFramed && <DeviceNotice device={host.device} />}
      <Visit address={address} />
    </AloudContext.Provider>
  );
}

guardTaps();
firstWords.then(() => render(<App />, document.getElementById("app") as HTMLElement));
