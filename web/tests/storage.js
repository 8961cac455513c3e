// Copies all that a page has stored, out of a browser and into another. Both run in the page.
// Playwright's own storageState cannot restore a record whose key is 0.

export async function readStorage() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const written = (value) =>
    value instanceof Uint8Array ? { bytes: btoa(String.fromCharCode(...value)) } : { value };
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const connection = await resultOf(indexedDB.open(name));
    const stores = {};
    for (const storeName of connection.objectStoreNames) {
      const store = connection.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      stores[storeName] = keys.map((key, at) => ({ key, ...written(values[at]) }));
    }
    connection.close();
    databases.push({ name, version, stores });
  }
  return { local: { ...localStorage }, databases };
}

export async function writeStorage({ local, databases }) {
  Object.assign(localStorage, local);
  const bytesOf = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const { key, bytes, value } of records) store.put(value ?? bytesOf(bytes), key);
      }
    };
    await new Promise((opened) => request.addEventListener("success", opened));
    request.result.close();
  }
}
