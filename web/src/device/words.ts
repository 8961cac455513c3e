// The words about a Hunch that has no server.
export const text = {
  heading: "On this device",
  staysHere:
    "Your decks and all that Hunch learns stay in this browser. Hunch sends nothing anywhere, but if you dictate a question, the browser may send your speech to its maker.",
  willBeKept: "The browser has agreed to keep them.",
  mayBeCleared:
    "The browser may clear them, and a private window forgets them when it closes, so save a backup now and then.",
  needsServer:
    "A class that shares one Hunch, and friends who ask each other on the screen, need a server: “hunch serve”.",
  backUp: "Save a backup",
  backupName: (day: string): string => `hunch-${day}.db`,
  restore: "Restore a backup",
  sureToRestore: (file: string): string => `Replace all that is on this device with “${file}”?`,
  backUpFirst: "Save a backup of it first",
  replace: "Replace",
  restored: "The backup has been restored.",
  tooLarge: (mebibytes: number): string =>
    `A backup of more than ${mebibytes} MiB is too large for a browser.`,
  oneFile: "Download Hunch as one file",
  licences: "Licences",
  unkept: {
    "no-storage":
      "This browser lets Hunch keep nothing. What you do is lost when this page closes.",
    full: "This device’s storage is full. Until there is room, what you do is lost when this page closes.",
    overtaken:
      "This page could not reach your saved data for a while, so what you do here is not being kept. Reload to go back to what was saved.",
  },
  update: "A new version of Hunch is ready. Nothing of yours changes.",
  reload: "Reload",
};
