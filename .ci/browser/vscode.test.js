// The settings that `dossier new` writes, given to the YAML language server as VS Code would give them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import rpc from "vscode-jsonrpc/node.js";

const SERVER = "node_modules/yaml-language-server/bin/yaml-language-server";

/** Each YAML file of the pack, with the server's messages about it. */
async function messagesIn(folder) {
  const settings = JSON.parse(readFileSync(`${folder}/.vscode/settings.json`, "utf8"));
  // Its catalog of schemas is on the internet.
  const yaml = { schemas: settings["yaml.schemas"], validate: true, schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };
  const server = spawn(process.execPath, [SERVER, "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const link = rpc.createMessageConnection(new rpc.StreamMessageReader(server.stdout), new rpc.StreamMessageWriter(server.stdin));
  const waiting = new Map();
  const configured = new Promise((done) => {
    link.onRequest("workspace/configuration", ({ items }) => {
      done();
      return items.map(({ section }) => (section === "yaml" ? yaml : {}));
    });
  });
  link.onRequest("client/registerCapability", () => null);
  link.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => waiting.get(uri)?.(diagnostics));
  link.listen();
  try {
    const rootUri = pathToFileURL(resolve(folder)).href;
    const capabilities = { workspace: { configuration: true } };
    await link.sendRequest("initialize", { rootUri, capabilities, workspaceFolders: [{ uri: rootUri, name: "pack" }] });
    await link.sendNotification("initialized", {});
    await configured;
    const check = async (file) => {
      const textDocument = { uri: `${rootUri}/${file}`, languageId: "yaml", version: 1, text: readFileSync(`${folder}/${file}`, "utf8") };
      const answer = new Promise((done) => waiting.set(textDocument.uri, done));
      await link.sendNotification("textDocument/didOpen", { textDocument });
      return [file, (await answer).map(({ message }) => message)];
    };
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".yaml"));
    return await Promise.all(files.map(check));
  } finally {
    link.dispose();
    server.kill();
  }
}

for (const pack of ["expedition", "deckbuilder", "forward", "cardshark", "shattered_dungeon"]) {
  test(`in a copy of ${pack}, the language server finds a planted mistake and nothing else`, async () => {
    // A pack is often kept under a folder that has a kind's name.
    const folder = `editing/settings/${pack}`;
    execFileSync(process.env.DOSSIER, ["new", folder, "--from", pack]);
    writeFileSync(`${folder}/scenarios/planted.yaml`, "- {id: planted, no_such_key: 1}\n");
    const faulty = (await messagesIn(folder)).filter(([, messages]) => messages.length > 0);
    assert.deepEqual(faulty.filter(([file]) => file !== "scenarios/planted.yaml"), []);
    assert.equal(faulty.length, 1);
  });
}
