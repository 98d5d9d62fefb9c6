// RFC 9180 in its base mode, with DHKEM(P-256, HKDF-SHA256), HKDF-SHA256 and AES-128-GCM.

import { expand, hmac, joinBytes, opener } from "./20-primitives.js";

const curve = { name: "ECDH", namedCurve: "P-256" };
const pointSize = 65;

/** @param {Uint8Array} id */
function labelledHKDF(id) {
  return {
    /** @type {(label: string, material: Uint8Array | string, salt?: Uint8Array) => Promise<Uint8Array>} */
    extract: (label, material, salt = new Uint8Array(32)) => hmac(salt, "HPKE-v1", id, label, material),
    /** @type {(key: Uint8Array, label: string, info: Uint8Array, length: number) => Promise<Uint8Array>} */
    expand: (key, label, info, length) => expand(key, joinBytes([0, length], "HPKE-v1", id, label, info), length),
  };
}

/**
 * @param {Uint8Array} keyPair
 * @param {Uint8Array} point
 */
async function agree(keyPair, point) {
  const [d, x, y] = [0, 33, 65].map((start) => {
    const base64 = btoa(String.fromCharCode(...keyPair.subarray(start, start + 32)));
    return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  });
  const own = await crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", d, x, y }, curve, false, ["deriveBits"]);
  const other = await crypto.subtle.importKey("raw", point, curve, false, []);
  return new Uint8Array(await crypto.subtle.deriveBits({ name: "ECDH", public: other }, own, 256));
}

/**
 * @param {Uint8Array} keyPair The private key's 32 bytes, then the public key's uncompressed point.
 * @param {Uint8Array} sealed The encapsulated key, then the ciphertext.
 * @param {string} info
 * @param {Uint8Array} [data] What else was authenticated.
 */
export async function openSealed(keyPair, sealed, info, data) {
  const kem = labelledHKDF(joinBytes("KEM", [0, 0x10]));
  const encapsulated = sealed.subarray(0, pointSize);
  const agreed = await kem.extract("eae_prk", await agree(keyPair, encapsulated));
  const common = await kem.expand(agreed, "shared_secret", joinBytes(encapsulated, keyPair.subarray(32)), 32);

  const suite = labelledHKDF(joinBytes("HPKE", [0, 0x10, 0, 1, 0, 1]));
  const context = joinBytes([0], await suite.extract("psk_id_hash", ""), await suite.extract("info_hash", info));
  const secret = await suite.extract("secret", "", common);
  const open = await opener(await suite.expand(secret, "key", context, 16));
  return open(await suite.expand(secret, "base_nonce", context, 12), sealed.subarray(pointSize), data);
}
