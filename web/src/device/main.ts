// The static site's and the one file's way in. A saved game first puts its deck into the database.
import { gunzip } from "../../engine/gzip";
import { playAddress } from "../address";
import { call } from "../api";
import { attempt } from "../connection";
import { firstWords } from "../language";
import type { Deck } from "../views";
import { savedDeck } from "./page";

async function bringDeck(name: string, url: string): Promise<void> {
  const { decks } = await call<{ decks: Deck[] }>("GET", "decks");
  if (!decks.some((deck) => deck.name === name && !deck.built_in)) {
    const text = new TextDecoder().decode(await gunzip(await (await fetch(url)).blob()));
    await call("POST", "decks", { name, text, replace: true });
  }
  if (!location.hash) history.replaceState(null, "", playAddress(name));
}

async function start(): Promise<void> {
  await firstWords;
  const deck = savedDeck;
  if (deck) await attempt(() => bringDeck(deck.name, deck.url));
  await import("../main");
}
start();
