type ProblemName = "wrong" | "missing" | "updating" | "damaged" | "insecure" | "unsupported";

/** What an unlocked device stores. */
interface Keyring {
  /** As unlock.json has it, where it finds this holder's grant. */
  wrappedKey: string;
  keyPair: Uint8Array;
  editionKey: Uint8Array | null;
}

/** unlock.json. */
interface Grants {
  salt: string;
  grants: { wrapped_key: string; edition_key: string }[];
}

interface DecryptedFile {
  type: string;
  size: number;
  /** Their keys. Without them, the file is `content`. */
  parts?: string[];
  content: Uint8Array;
  /** Whether the site has it in clear, at its own path. */
  clear?: boolean;
}

declare const unlockStrings: Record<string, string>;
declare const isPrivate: boolean;
declare const unlockPage: string;
declare const siteScript: string;
