/** The visitor's own store. A pairing link carries all of this. */
interface SyncSettings {
  kind: "webdav" | "github";
  /** Of the folder or the repository. */
  address: string;
  user: string;
  /** Or the password. */
  token: string;
  /** 256 bits, in Base64. */
  key: string;
  file: string;
}

/** How the last sync went. Times are in milliseconds since 1970. */
interface SyncStatus {
  tried?: number;
  /** Of the last that worked. */
  time?: number;
  /** Of the store's file, and the stored value `changed`, when they were last known to agree. */
  stamp?: string;
  sent?: unknown;
  problem?: string;
  status?: number;
  notBefore?: number;
}

interface SyncStore {
  /** Throws if the store is not fit for sync. */
  check(): Promise<void>;
  read(): Promise<{ bytes: Uint8Array; version: string } | null>;
  /** False if another device has written since that version was read. */
  write(bytes: Uint8Array, version: string): Promise<boolean>;
}

/** From qrcode-generator, where it is installed. */
declare var qrcode:
  | ((size: 0, correction: "L") => {
      addData(text: string): void;
      make(): void;
      createSvgTag(cell: number, margin: number): string;
    })
  | undefined;

declare var CompressionStream: new (format: "gzip") => GenericTransformStream;
declare var DecompressionStream: typeof CompressionStream;
