// Makes a request slow for exactly as long as a test needs.

/** Keeps the next request that matches from the server, until it is released. */
export async function holdRequest(page, pattern) {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(pattern, (route) => arrive(route), { times: 1 });
  const release = async () => {
    const route = await arrived;
    await route.continue();
    await (await route.request().response())?.finished();
  };
  return { arrived, release };
}
