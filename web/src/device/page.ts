// Which Hunch this page is, since several may share an origin and so a browser's storage.
const deck = document.getElementById("deck");

/** The deck of a saved game, as gzipped JSON in a data: URL. */
export const savedDeck = deck?.dataset.name
  ? {
      name: decodeURIComponent(deck.dataset.name),
      id: deck.dataset.id,
      url: deck.textContent ?? "",
    }
  : undefined;

export const folder = new URL(
  ".",
  location.protocol.startsWith("http") ? location.href : "file:///",
);

/** A site's data goes by its folder. A file's must outlast being moved, or replaced by a newer one. */
export const storageName = document.getElementById("parts")
  ? `hunch ${savedDeck?.id ?? folder.pathname}`
  : "hunch";
