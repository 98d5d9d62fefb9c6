// Three devices, each with its own copy of the modules, and a store that ignores conditions as nginx does.

import { siteFolder } from "./page.js";
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { newKey, seal, unseal } from "../../Templates/assets/sync.js/10-sealing.js";
import { validSettings } from "../../Templates/assets/sync.js/20-stores.js";
import { summary } from "./books.js";

const settings = {
  kind: "webdav", address: "https://store.example/", user: "", token: "", key: newKey(), file: "hbsite-a.sync",
};
const modules = [
  "site.js/17-store.js", "site.js/20-remembered-books.js", "reading.js/20-positions.js", "reading.js/21-annotations.js",
  "reading.js/30-visitor-state.js", "sync.js/30-exchange.js",
];

async function newDevice(name) {
  const folder = `${siteFolder}/${name}`;
  for (const bundle of ["head.js", "site.js", "reading.js", "sync.js"]) {
    cpSync(new URL(`../../Templates/assets/${bundle}`, import.meta.url), `${folder}/${bundle}`, { recursive: true });
  }
  writeFileSync(`${folder}/package.json`, '{"type": "module"}');
  document.currentScript = { src: `${pathToFileURL(folder)}/assets/head.js` };
  const device = {};
  for (const module of modules) Object.assign(device, await import(pathToFileURL(`${folder}/${module}`)));
  return device;
}

function randomNumbers(seed) {
  return (limit) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
}

async function editApart(seed) {
  const random = randomNumbers(seed);
  const devices = [];
  for (const name of "abc") devices.push(await newDevice(name + seed));
  let [file, isFlaky] = [null, true];
  globalThis.fetch = async (_, { method, body }) => {
    if (isFlaky && !random(5)) throw new TypeError("Offline");
    if (method === "PUT") file = body;
    if (isFlaky && !random(10)) throw new TypeError("The answer is lost");
    return new Response(file, { status: file ? 200 : 404 });
  };
  const realNow = Date.now;
  const source = { book: summary("emma"), file: "epub" };
  const place = () => ({ locator: {}, progress: random(101) / 100, url: "read/emma/index.html" });
  // Every word that was written, and that nobody deleted after seeing it.
  const words = new Set();

  for (let step = 0; step < 80; step++) {
    const index = random(3);
    const device = devices[index];
    // Their clocks are hours apart.
    Date.now = () => realNow() + (index - 1) * 1e7;
    const known = device.annotationsOf(source).sort((a, b) => a.note.localeCompare(b.note));
    const shown = known[random(known.length || 1)];
    const word = `<${step}>`;
    const write = (note) => words.add(word) && note + word;
    const drop = () => shown.note.match(/<\d+>/g).forEach((seen) => words.delete(seen));
    const actions = [
      () => device.syncNow(settings),
      () => Promise.all(devices.map((each) => each.syncNow(settings))),
      () => device.saveAnnotation({ ...device.newAnnotation("bookmark", source, place()), note: write("") }),
      () => device.savePosition(source, place()),
      () => device.saveRecords([device.bookRecord("ratings", source.book, random(2) ? { rating: step } : null)]),
      () => shown && device.changeAnnotation(shown, { note: write(shown.note) }),
      () => shown && device.changeAnnotation(shown, { note: write(shown.note) }),
      () => shown && device.changeAnnotation(shown, { colour: ["green", "blue"][random(2)] }),
      () => shown && (drop(), device.changeAnnotation(shown, { note: write("") })),
      () => shown && (drop(), device.deleteAnnotation(shown)),
    ];
    await actions[random(actions.length)]();
  }
  Date.now = realNow;
  isFlaky = false;
  for (const device of [...devices, ...devices]) await device.syncNow(settings);
  return { devices, words, source };
}

test("devices that edit and sync in any order end the same, with no word lost", async () => {
  for (let seed = 1; seed <= Number(process.env.HBSITE_SEEDS || 8); seed++) {
    const { devices, words, source } = await editApart(seed);
    const byKey = async (device) => new Map((await device.portableRecords()).map((record) => [record.key, record]));
    const notesOf = (device) => new Map(device.annotationsOf(source).map((each) => [each.id, each.colour + each.note]));
    for (const device of devices) {
      assert.equal(device.syncStatus().problem, undefined);
      assert.deepEqual(await byKey(device), await byKey(devices[0]), `seed ${seed}`);
      assert.deepEqual(notesOf(device), notesOf(devices[0]), `seed ${seed}`);
    }
    const text = [...notesOf(devices[0]).values()].join();
    assert.ok(words.size > 0);
    assert.deepEqual([...words].filter((word) => !text.includes(word)), [], `seed ${seed}`);
  }
});

test("a file that is cut, altered or another's is refused, with its reason", async () => {
  const file = await seal("A note", settings.key);
  assert.equal(await unseal(file, settings.key), "A note");
  const altered = (at) => file.map((byte, index) => (index === at ? byte + 1 : byte));
  const files = [new Uint8Array(), file.slice(0, -1), altered(0), altered(25), altered(40), altered(11)];
  const reasons = [...files.map((bytes) => unseal(bytes, settings.key)), unseal(file, newKey())];
  assert.deepEqual(
    await Promise.all(reasons.map((reading) => reading.catch(({ message }) => message))),
    ["damaged", "damaged", "damaged", "damaged", "damaged", "newer", "other_key"]
  );
});

test("a token goes only to an address that is safe for it", () => {
  const isTaken = (address) => Boolean(validSettings({ ...settings, address }));
  const safe = ["https://a.example", "https://a.example:8443/my books/", "http://127.0.0.1:81/dav"];
  const unsafe = ["http://a.example/", "http://localhost.example/", "https://b.example@a.example/", "javascript:1"];
  assert.deepEqual([...safe, ...unsafe].filter(isTaken), safe);
});
