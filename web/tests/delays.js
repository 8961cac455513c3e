// Makes a request slow for exactly as long as a test needs.

/** Keeps the next request that matches from the server, until it is released. */
export async function holdRequest(page, pattern) {
  let arrive;
  const arrived = new Promise((resolve, reject) => {
    const late = setTimeout(reject, 60_000, new Error(`No request matched ${pattern}.`)).unref();
    arrive = (route) => {
      clearTimeout(late);
      resolve(route);
    };
  });
  await page.route(pattern, (route) => arrive(route), { times: 1 });
  const release = async () => {
    const route = await arrived;
    await route.continue();
    await (await route.request().response())?.finished();
  };
  return { arrived, release };
}

/** Answers for the server about a held request. What it gives sets the progress, and waits for the bar to show it. */
export async function reportProgress(page, held) {
  let json = { task: "", done: 0, total: 0 };
  let key;
  held.arrived.then((route) => {
    key = route.request().headers()["idempotency-key"];
  });
  await page.route("**/progress/*", (route) =>
    route.request().url().includes(`/${key}?`) ? route.fulfill({ json }) : route.fallback(),
  );
  return async (progress) => {
    json = progress;
    await page.locator(`.banner progress[value="${json.done}"][max="${json.total}"]`).waitFor();
  };
}
