// Where the data is, and how to take it along. These are shown only where there is no server.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BACKUP } from "../../worker/messages";
import { call } from "../api";
import { attempt, complain } from "../connection";
import type { Device } from "../host";
import { Confirm } from "../ui/confirm";
import { Download } from "../ui/download";
import { words } from "../words";

const text = words.device;

const MOST_MEBIBYTES = 512;

function BackUp({ label }: { label: string }): JSX.Element {
  const day = new Date().toLocaleDateString("sv");
  return (
    <Download class="button" path={BACKUP} name={`hunch-${day}.db`}>
      {label}
    </Download>
  );
}

function Restore({ onRestored }: { onRestored: () => void }): JSX.Element {
  const [chosen, setChosen] = useState<File>();
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && file.size > MOST_MEBIBYTES << 20) complain(text.tooLarge(MOST_MEBIBYTES));
    else setChosen(file);
    input.value = "";
  };
  const restore = () =>
    attempt(async () => {
      await call("PUT", BACKUP, chosen);
      complain(text.restored);
      onRestored();
    });
  return (
    <>
      <label class="button picker">
        {text.restore}
        <input type="file" class="unseen" onChange={(event) => choose(event.currentTarget)} />
      </label>
      {chosen && (
        <Confirm
          title={text.sureToRestore(chosen.name)}
          action={text.replace}
          onAgree={restore}
          onClose={() => setChosen(undefined)}
        >
          <p>
            <BackUp label={text.backUpFirst} />
          </p>
        </Confirm>
      )}
    </>
  );
}

function Licences({ device }: { device: Device }): JSX.Element {
  const [licences, setLicences] = useState<string>();
  return (
    <details onToggle={() => licences ?? device.readLicences().then(setLicences)}>
      <summary>{text.licences}</summary>
      <pre lang="en">{licences}</pre>
    </details>
  );
}

type ShelfProps = { device: Device; onRestored: () => void };

export function DeviceShelf({ device, onRestored }: ShelfProps): JSX.Element {
  const { keeping, isPersistent } = device.useState();
  const outlook = isPersistent ? text.willBeKept : text.mayBeCleared;
  return (
    <section class="shelf device">
      <h2>{text.heading}</h2>
      <p>
        {text.staysHere} {keeping === "kept" && outlook}
      </p>
      <div class="actions">
        <BackUp label={text.backUp} />
        {/* Such a tab saves nothing, so the reload that it asks for would undo a restore. */}
        {keeping !== "overtaken" && <Restore onRestored={onRestored} />}
        {device.oneFile && (
          <a class="button quiet" href={device.oneFile} download>
            {text.oneFile}
          </a>
        )}
      </div>
      <p>{text.needsServer}</p>
      <Licences device={device} />
    </section>
  );
}

/** It stays above every screen for as long as it is true, and covers nothing. */
export function DeviceNotice({ device }: { device: Device }): JSX.Element {
  const { keeping, hasUpdate } = device.useState();
  return (
    <div role="status">
      {keeping !== "kept" && (
        <p class="advice notice">
          {text.unkept[keeping]} <BackUp label={text.backUp} />
        </p>
      )}
      {keeping === "kept" && hasUpdate && (
        <p class="advice notice">
          {text.update}
          <button type="button" onClick={() => location.reload()}>
            {text.reload}
          </button>
        </p>
      )}
    </div>
  );
}
