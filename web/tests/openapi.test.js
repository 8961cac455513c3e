// Holds real requests and replies against the OpenAPI document, and the document against the routes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { fullTree, png, startServer } from "./support.js";

/** Replies may gain fields, but not without the document saying so. */
const closed = (_key, value) =>
  value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value;

test("the OpenAPI document describes the real server", async (context) => {
  const { address, stop } = await startServer();
  context.after(stop);
  const document = JSON.parse(await (await fetch(`${address}/api/v1/openapi.json`)).text(), closed);
  const ajv = new Ajv({ strict: false });
  const exercised = new Set();

  function conform(value, schema) {
    const validate = ajv.compile({ ...schema, components: document.components });
    assert.ok(validate(value), `${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
  }

  async function send(method, template, { name = "", query = "", body, status = 200 } = {}) {
    const operation = document.paths[template][method.toLowerCase()];
    const isJson = typeof body === "object";
    if (isJson && status < 300)
      conform(body, operation.requestBody.content["application/json"].schema);
    const path = template.replace(/{\w+}/, name) + query;
    const response = await fetch(address + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    assert.equal(response.status, status, text);
    const listed = operation.responses[status];
    assert.ok(listed, `${method} ${template} does not list ${status}`);
    if (status < 300) exercised.add(`${method} ${template.replace(/{\w+}/, "{}")}`);
    if (status === 204) return undefined;
    const type = response.headers.get("content-type").split(";")[0];
    const value = type.endsWith("json") ? JSON.parse(text) : text;
    conform(
      value,
      (listed.$ref ? document.components.responses.Problem : listed).content[type].schema,
    );
    return value;
  }

  let view;
  const start = async (body) => {
    view = await send("POST", "/api/v1/games", { body, status: 201 });
  };
  const move = async (body) => {
    view = await send("POST", "/api/v1/games/{id}/moves", { name: view.id, body });
  };
  const no = { move: "answer", answer: "no" };

  await start({ game: "guess", deck: "things", turns: 5, learn: true, seed: 1 });
  await move({ move: "answer", answer: "probably", revision: 1 });
  await move({ move: "change", turn: 1, answer: "yes" });
  await send("GET", "/api/v1/games/{id}/candidates", { name: view.id });
  for (const typed of ["gir", "giraffe", "girafe"]) {
    await send("GET", "/api/v1/games/{id}/names", { name: view.id, query: `?typed=${typed}` });
  }
  while (!view.player_won) await move(no);
  await move({ move: "undo" });
  await move({ move: "reveal", name: "owl" });
  await move({ move: "new" });
  await move({ move: "reveal", name: "okapi", question: "Is it shy?", answer: "yes" });
  while (view.state !== "taught") await move(no);
  await send("GET", "/api/v1/games/{id}", { name: view.id });
  for (const [body, status] of [
    ["{", 400],
    [{ ...no, revision: 1 }, 409],
    [no, 422],
    [" ".repeat(70_000), 413],
  ]) {
    await send("POST", "/api/v1/games/{id}/moves", { name: view.id, body, status });
  }
  await send("GET", "/api/v1/games/{id}", { name: "0", status: 404 });

  const file = { name: "small", body: fullTree(2) };
  await send("PUT", "/api/v1/trees/{name}/file", file);
  await send("PUT", "/api/v1/trees/{name}/file", { ...file, status: 409 });
  await start({ game: "tree", tree: "small" });
  while (view.state !== "stumped") await move(no);
  await move({ move: "teach", name: "owl", question: "Does it hoot?", answer: "yes" });
  await send("GET", "/api/v1/trees/{name}", { name: "small" });
  await send("GET", "/api/v1/trees/{name}/file", { name: "small" });
  await send("DELETE", "/api/v1/trees/{name}", { name: "small", status: 204 });

  const picture = `data:image/png;base64,${png(2, 2, [9, 9, 9]).toString("base64")}`;
  const club = { name: "club", text: "name,hat,hair\nAnn,y,red\nBo,n,red\nBo,n,gray" };
  const photos = [{ file: "ann.png", picture }];
  assert.equal(
    (await send("POST", "/api/v1/decks", { body: club, status: 422 })).choices.length,
    2,
  );
  await send("POST", "/api/v1/decks", {
    body: { ...club, photos, repeats: "keep", preview: true },
  });
  await send("POST", "/api/v1/decks", { body: { ...club, photos, repeats: "keep" }, status: 201 });
  const edits = [{ edit: "add_question", text: "glasses" }];
  await send("POST", "/api/v1/decks/{name}/edits", { name: "club", body: { edits } });
  const { things } = await send("GET", "/api/v1/decks/{name}", { name: "club" });
  await send("GET", "/api/v1/pictures/{id}", { name: things[0].picture });
  for (const part of ["file", "board", "key"])
    await send("GET", `/api/v1/decks/{name}/${part}`, { name: "club" });
  await send("GET", "/api/v1/decks/{name}/file", { name: "club", query: "?format=csv" });
  await start({ game: "who", deck: "club" });
  await start({ game: "guess", deck: "club" });
  await move({ move: "reveal", name: "Ann" });
  await send("DELETE", "/api/v1/decks/{name}", { name: "club", status: 204 });
  await send("GET", "/api/v1/pictures/{id}", { name: things[0].picture, status: 404 });

  for (const deck of ["faces", "things"]) {
    await start({ game: "who", deck, opponent: "perfect", player: "Robin", seed: 1 });
    await move({ move: "pick", face: 1 });
    await move({ move: "hint" });
    await move({ move: "ask", question: view.hint.question.number });
    await move({
      move: "answer",
      answer: view.faces[0].traits.includes(view.question.number) ? "yes" : "no",
    });
    await move({ move: "guess", face: view.faces.findIndex((face) => face.standing) + 1 });
  }
  for (const list of ["decks", "scores", "trees", "openapi.json"])
    await send("GET", `/api/v1/${list}`);
  await send("GET", "/healthz");

  const routes = readFileSync(new URL("../../app/http/routes.c", import.meta.url), "utf8");
  const served = [...routes.matchAll(/{"(\w+)", "(\/(?:api|healthz)[^"]*)"/g)];
  assert.deepEqual(
    [...exercised].sort(),
    served.map(([, method, path]) => `${method} ${path}`).sort(),
  );
  const described = Object.values(document.paths)
    .flatMap(Object.values)
    .filter((item) => item.operationId);
  assert.equal(described.length, served.length);
});
