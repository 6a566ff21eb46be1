/** Where the assets come from: a host, or the single file itself. */
interface Source {
  singleFile: boolean;
  /** Fetches an asset by its path under `static/`, and reads it. Rejects if it is not there, or stops arriving. */
  fetch<T>(path: string, read: (response: Response) => Promise<T>): Promise<T>;
  /** Runs a script, by its path under `static/`. Rejects if it is not there. */
  run(path: string): Promise<unknown>;
  /** Starts the engine's worker. */
  spawn(): Promise<Worker>;
  /** Where a host's edition would be, and then where it was kept. */
  editionFolders(): Folder[];
  /** The text of `cloister.html`. */
  wholePage(): Promise<string>;
  /** The whole site with an edition, as a zip. `hostedLogo` is the logo's path, if the host has that very file. */
  packSite(edition: Files, hostedLogo?: string): Promise<Uint8Array>;
  /** Whether the host compresses the wasm, if that can be known. */
  isCompressed(): Promise<boolean | undefined>;
}

/** By their paths. */
type Files = Map<string, Uint8Array>;

/** As `Emblem` in `src/ui/site/emblem.rs`. */
interface Emblem extends Record<"title" | "paper" | "ink" | "accent", string> {
  logo: [path: string, type: string] | null;
  pictures: [path: string, width: number, height: number][];
}

/** The press is sent an edition's files. It may ask for the emblem's pictures before it answers. */
type FromPress = { emblem: Emblem; logo?: Uint8Array } | { zip: Uint8Array } | { error: string };

/** A place that may hold an edition's files, by their paths from `index.html`. */
interface Folder {
  /** A file's bytes, or `undefined` if there is no such file. Rejects if that cannot be known. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** A URL for the file that an `<img>` can use. */
  address(path: string): string;
  /** Caches what has been read from a host, in place of all else. */
  keep(): void;
}

/** Which poster suits a window, and which file has its large drawings. */
interface PosterIndex {
  steps: Record<"widths" | "heights" | "slants", number[]>;
  pages: Record<string, { kinds: number[]; art: number[] }>;
}

/** What the loader gives the app, as `globalThis.cloister`. */
interface Cloister extends Pick<Source, "editionFolders" | "wholePage" | "packSite" | "isCompressed"> {
  singleFile: boolean;
  /** An asset, by its path under `static/`. A failure is not remembered, so asking again tries again. */
  text(path: string): Promise<string>;
  /** The app has drawn. */
  started(): void;
  /** The app has panicked. */
  fail(message: string): void;
  /** The app cannot start without this asset. */
  missing(path: string): void;
  /** Asks the engine. Requests are answered in order. */
  ask(request: string): Promise<string>;
  /** Rejects every open request with an `AbortError`, and stops the search. */
  cancel(): void;
  /** Applies an edition's style sheet, in place of the last. */
  applyStyles(styles: string): void;
  isPicture(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<boolean>;
  shrink(bytes: Uint8Array<ArrayBuffer>, type: string, most: number): Promise<Uint8Array>;
  markTone(picture: HTMLImageElement): void;
  /** Downloads the `<svg>` that is shown in an element, with a caption under it. */
  saveFigure(paper: Element, caption: string, name: string, format: "SVG" | "PNG"): void;
  /** Stores the files of the form for an edition, by their paths, in place of the last. */
  keepDraftFiles(files: Map<string, Uint8Array>): void;
  /** Rejects if storage is blocked. */
  draftFiles(): Promise<Map<string, Uint8Array> | undefined>;
  relay: Relay;
  /** The learning platform that has launched a package. */
  platform(): Platform | undefined;
  /** Whether the service worker serves this page. */
  isKeptOffline(): boolean;
  /** Calls back when a whole new version is waiting, or at once if one is. Also when this one's files have gone from the host. */
  onUpdate(callback: () => void): void;
  /** Takes the waiting version and reloads. */
  applyUpdate(): void;
}

/** A learning platform, as `src/browser/platform.rs` speaks to it in JSON. */
interface Platform {
  enrolment(): string;
  /** Sends the work and the score, and returns whether the platform took them. */
  report(report: string): boolean;
}

/** What SCORM 1.2 has a platform define as `API`. */
interface ScormApi extends Record<"LMSInitialize" | "LMSCommit" | "LMSFinish" | "LMSGetValue", (argument: string) => unknown> {
  LMSSetValue(name: string, value: string): unknown;
  /** Our own mark: the package has been launched from this page of the platform before. */
  hasLaunchedCloister?: boolean;
}

interface Window {
  API?: ScormApi;
}

declare var cloister: Cloister;
declare var cloisterPlatform: Platform | undefined;

type RelayReport = (event: "connected" | "lost" | "refused" | "heard" | "tick", topics: string[], packets: Uint8Array[]) => void;

/** One room's connection at a time. */
interface Relay extends Pick<Connection, "publish"> {
  /** Tries once to connect and subscribe to the filters. `login` is the username and the password. The broker publishes the will on its topic when the page has gone. */
  connect(url: string, login: string[], filters: string[], topic: string, will: Uint8Array, report: RelayReport): Promise<void>;
  leave(): void;
}

interface Connection {
  /** While the broker is out of reach, this does nothing. */
  publish(topic: string, packet: Uint8Array, retain: boolean): void;
  close(): void;
}

interface Call {
  address: string;
  username: string;
  password: string;
  filters: string[];
  will: { topic: string; payload: Uint8Array };
}

type Connect = (call: Call, report: RelayReport) => Connection;
declare var cloisterMqtt: Connect;

/** The page sends the engine's wasm once, then numbered requests. */
type ToWorker = { wasm: ArrayBuffer } | { id: number; request: string };
/** The worker greets with its version when it is ready, then answers by number. */
type FromWorker = { version: string } | { id: number; answer: string } | { error: string };

// Written by wasm-bindgen during the build.
declare module "*/wasm/page.js" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
}
declare module "*/wasm/press.js" {
  export default function init(options: { module_or_path: Uint8Array }): Promise<unknown>;
  export function publish(kit: Files, assets: string, edition: Files, address: string): Promise<[written: Files, rest: string]>;
}
declare module "*/wasm/engine.js" {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function answer(request: string, cramped: boolean): string;
}
