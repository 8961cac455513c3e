// The static site on a plain host of the tests' own, and a way to listen to a page's worker.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = join(process.env.HUNCH_BUILD, "site");
/** The site must work under any path. */
export const FOLDER = "/our%20class/games";

/** The module gets no type of its own, since some hosts know none. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** It sends no headers but the type, so nothing is cached. Set `folder` to publish another version. */
export async function hostFolder(folder = SITE) {
  const host = { folder, sent: [] };
  const { origin, stop } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.startsWith(`${FOLDER}/`)
      ? pathname.slice(FOLDER.length + 1) || "index.html"
      : "elsewhere";
    const bytes = await readFile(join(host.folder, name)).catch(() => undefined);
    if (bytes) host.sent.push({ name, bytes });
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  return Object.assign(host, { address: origin + FOLDER, stop });
}

/** Runs in the page. It tells `window.onReply` of each of the app's calls, and adds `window.askWorker`. */
export function listenToWorker() {
  const asked = new Map();
  const { postMessage } = Worker.prototype;
  const textOf = ({ body }) => new TextDecoder().decode(body);
  let ownId = 0;
  Worker.prototype.postMessage = function (message) {
    if (message.setup) {
      window.askWorker = (call) =>
        new Promise((resolve) => {
          asked.set(--ownId, (reply) => resolve({ status: reply.status, text: textOf(reply) }));
          postMessage.call(this, { id: ownId, call });
        });
      this.addEventListener("message", ({ data }) => asked.get(data.id)?.(data.reply));
    } else if (message.call) {
      const { path, body } = message.call;
      const sent = typeof body === "string" ? body : "";
      asked.set(message.id, (reply) => window.onReply?.({ path, sent, text: textOf(reply) }));
    }
    postMessage.call(this, message);
  };
}

/** An address at which a test reaches a page's worker as it would a server. The page cannot. */
export function bridgeTo(page) {
  return listen(async (request, response) => {
    let body = "";
    for await (const part of request.setEncoding("utf8")) body += part;
    await page.waitForFunction(() => window.askWorker);
    const call = { method: request.method, path: request.url.replace("/api/v1/", ""), body };
    const { status, text } = await page.evaluate((call) => window.askWorker(call), call);
    response.writeHead(status).end(text);
  });
}
