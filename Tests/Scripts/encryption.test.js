// The browser's side of the two standards, against their published test vectors.

import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { decryptWhole } from "../../Templates/private/21-content-coding.js";
import { openSealed } from "../../Templates/private/22-hpke.js";

const hex = (...lines) => Buffer.from(lines.join(""), "hex");
const base64 = (text) => Buffer.from(text, "base64url");
const text = (bytes) => Buffer.from(bytes).toString();

test("the example of RFC 8188 opens, and does not once it is cut, lengthened or altered", async () => {
  const key = base64("yqdlZ-tYemfogSmv7Ws5PQ");
  const coded = base64("I1BsxtFttlv3u_Oo94xnmwAAEAAA-NAVub2qFgBEuQKRapoZu-IxkIva3MEB1PD-ly8Thjg");
  assert.equal(text(await decryptWhole(key, coded)), "I am the walrus");
  const cut = Array.from(coded, (_, length) => coded.subarray(0, length));
  const altered = [0, 15, 21, coded.length - 1].map((place) => coded.map((byte, index) => byte ^ (index === place)));
  for (const damaged of [...cut, ...altered, Buffer.concat([coded, coded])]) {
    await assert.rejects(decryptWhole(key, damaged), { key: "damaged" });
  }
});

test("the vector of RFC 9180, A.3.1, opens", async () => {
  const keyPair = hex(
    "f3ce7fdae57e1a310d87f1ebbde6f328be0a99cdbcadf4d6589cf29de4b8ffd2",
    "04fe8c19ce0905191ebc298a9245792531f26f0cece2460639e8bc39cb7f706a82",
    "6a779b4cf969b8a0e539c7f62fb3d30ad6aa8f80e30f1d128aafd68a2ce72ea0"
  );
  const sealed = hex(
    "04a92719c6195d5085104f469a8b9814d5838ff72b60501e2c4466e5e67b325ac9",
    "8536d7b61a1af4b78e5b7f951c0900be863c403ce65c9bfcb9382657222d18c4",
    "5ad590bb8baa577f8619db35a36311226a896e7342a6d836d8b7bcd2f20b6c7f9076ac232e3ab2523f39513434"
  );
  const opened = await openSealed(keyPair, sealed, "Ode on a Grecian Urn", Buffer.from("Count-0"));
  assert.equal(text(opened), "Beauty is truth, truth beauty");
});
