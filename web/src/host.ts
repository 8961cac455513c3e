// What the app runs on: a server, or with no server this device. `#host` is server.ts, or in the
// static site's build device/host.ts.
import type { Keeping } from "../worker/messages";
import type { Screens } from "./words";

export type Device = {
  /** Redraws its screen whenever this changes. */
  useState(): { keeping: Keeping; isPersistent: boolean; hasUpdate: boolean };
  /** False while a stand-in holds the data, because the stored data could not be opened. */
  hasStorage(): boolean;
  readLicences(): Promise<string>;
  /** The address of hunch.html, unless this page is that file. */
  oneFile?: string;
};

export type Host = {
  /** As fetch. The path follows api/v1/. */
  request(path: string, init?: RequestInit): Promise<Response>;
  /** The screens' words in a language other than English. */
  fetchScreens(code: string): Promise<Screens>;
  /** The text of hunch.html. */
  blankGame(): Promise<string>;
  device?: Device;
};
