// Firefox and WebKit, as Debian has them. Both take WebDriver's commands: WebKit over HTTP, and
// Firefox over its own Marionette socket, since Debian has no geckodriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export async function eventually(what, look) {
  let failure;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    const found = await (async () => look())().catch((thrown) => {
      failure = thrown;
    });
    if (found) return found;
  }
  throw new Error(`never came: ${what}`, { cause: failure });
}

/** A scratch home, and a way to run programs in it. All end with the test, the last one first. */
function scratch(context) {
  const home = mkdtempSync(join(tmpdir(), "hunch-browser-"));
  const children = [];
  context.after(async () => {
    for (const child of children.reverse()) {
      if (child.exitCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  const run = (program, words, env, stdio = "ignore") => {
    children.push(
      spawn(program, words, { env: { ...process.env, HOME: home, ...env }, stdio, detached: true }),
    );
    return children.at(-1);
  };
  return { home, run };
}

function marionette(socket) {
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let start = unread.indexOf(":") + 1; start > 0; start = unread.indexOf(":") + 1) {
      const end = start + Number(unread.subarray(0, start - 1));
      if (unread.length < end) return;
      const message = JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
      waiting.get(message[1])?.(message);
    }
  });
  return async (command, parameters) => {
    const text = JSON.stringify([0, waiting.size, `WebDriver:${command}`, parameters]);
    const reply = new Promise((resolve) => waiting.set(waiting.size, resolve));
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , failure, result] = await reply;
    if (failure) throw new Error(failure.message);
    return result.value;
  };
}

export async function firefox(context) {
  const { home, run } = scratch(context);
  // Without names to look up, it reaches only the server on loopback.
  const settings = { "marionette.port": 0, "network.dns.disabled": true };
  writeFileSync(
    join(home, "user.js"),
    Object.entries(settings)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
      .join("\n"),
  );
  run(process.env.FIREFOX ?? "firefox-esr", ["--headless", "--marionette", "--profile", home]);
  const portFile = join(home, "MarionetteActivePort");
  const port = await eventually(
    "Firefox",
    () => existsSync(portFile) && Number(readFileSync(portFile)),
  );
  const socket = connect(port, "127.0.0.1");
  await once(socket, "data");
  const send = marionette(socket);
  await send("NewSession", {});
  return send;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

export async function webkit(context) {
  const { run } = scratch(context);
  const screen = run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {}, [
    "ignore",
    "pipe",
    "ignore",
  ]);
  const display = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await freePort();
  run("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: display,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const request = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const { sessionId } = await eventually("WebKit", () => request("", { capabilities: {} }));
  const paths = {
    Navigate: "url",
    Refresh: "refresh",
    ExecuteScript: "execute/sync",
    PerformActions: "actions",
  };
  return (command, parameters) =>
    command === "TakeScreenshot"
      ? request(`/${sessionId}/screenshot`, undefined, "GET")
      : request(`/${sessionId}/${paths[command]}`, parameters);
}
