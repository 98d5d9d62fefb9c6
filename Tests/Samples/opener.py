"""Opens an encrypted site as docs/contributing/encryption.md describes it, with other libraries than hbsite's."""

import hashlib
import hmac
import json
import re
from base64 import b64decode
from pathlib import Path

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from pyhpke import AEADId, CipherSuite, KDFId, KEMId, KEMKey

SUITE = CipherSuite.new(KEMId.DHKEM_P256_HKDF_SHA256, KDFId.HKDF_SHA256, AEADId.AES128_GCM)


def derive(key: bytes, label: str, subject: str) -> bytes:
    return hmac.digest(key, f"{label}\0{subject}\0".encode(), "sha256")


def edition_key(site: Path, passphrase: str) -> bytes | None:
    keys = json.loads((site / "unlock.json").read_text())
    letters = re.sub("[^a-z]", "", passphrase.lower()).encode()
    stretched = hashlib.pbkdf2_hmac("sha256", letters, b64decode(keys["salt"]), 600_000)
    for grant in keys["grants"]:
        try:
            pair = http_ece.decrypt(b64decode(grant["wrapped_key"]), key=stretched)
        except http_ece.ECEException:
            continue
        private = KEMKey.from_pyca_cryptography_key(ec.derive_private_key(int.from_bytes(pair[:32]), ec.SECP256R1()))
        sealed = b64decode(grant["edition_key"])
        return SUITE.create_recipient_context(sealed[:65], private, b"hbsite edition key 1").open(sealed[65:])
    return None


def location(site: Path, key: bytes, path: str) -> Path:
    name = derive(key, "name", path)[:16].hex()
    return site / "encrypted" / name[:2] / f"{name[2:]}.bin"


def text(site: Path, key: bytes, path: str) -> bytes:
    return http_ece.decrypt(location(site, key, path).read_bytes(), key=derive(key, "key", path))


def part_keys(site: Path, key: bytes, path: str) -> list[bytes]:
    return [b64decode(part) for part in json.loads(text(site, key, path).partition(b"\n")[0]).get("parts", [])]


def read(site: Path, key: bytes, path: str) -> bytes:
    line, _, content = text(site, key, path).partition(b"\n")
    header = json.loads(line)
    if header.get("clear"):
        return (site / path).read_bytes()
    if "parts" in header:
        content = b"".join(text(site, b64decode(part), "") for part in header["parts"])
    return content[: header["size"]]
