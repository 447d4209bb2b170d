// What site/packing.py, the service worker's scripts and the pages hand each other.

declare namespace Offline {
  /** packs/version.json. A preview has only the version "draft". */
  interface Version {
    version: string;
    date: string;
    bytes: number;
    /** What the engine adds. Release 0.1.0 did not say. */
    engineBytes?: number;
    /** The bytes of it that the reader lacks, once the worker has worked that out. */
    toFetch?: number;
  }

  /** packs/manifest.json */
  interface Manifest extends Version {
    /** In the order of their first paths. Each holds the files from there to the next. */
    packs: { first: string; hash: string; bytes: number }[];
    /** The hash of each file of Pyodide, by path. */
    runtime: Record<string, string>;
  }

  interface Pack {
    /** A line that the pack has had before is given by its number. */
    texts: [path: string, lines: (string | number)[]][];
    binaries: [path: string, base64: string][];
  }

  /** Lines or base64, by path. */
  type Files = Map<string, string[] | string>;

  interface Found {
    response: Response;
    /** That of a build, or "draft", or "earlier" for what a release with no versions kept. */
    version: string;
  }

  /** Paths start at the root of the site, and a page's ends with its folder. */
  interface Book {
    /** Packs by hash and manifests by version. "current" is the manifest in use, "wanted" marks a saving, and "engine" that the reader asked for that too. */
    open(): Promise<Cache>;
    stored(name: string): Promise<Response | undefined>;
    current(): Promise<Manifest | undefined>;
    read(path: string, version: string | undefined): Promise<Response | undefined>;
  }

  interface Visits {
    newest(path: string): Promise<Found | undefined>;
    read(path: string, version: string): Promise<Response | undefined>;
    /** Gives whether the response was fit to keep. */
    keep(path: string, version: string, response: Response): Promise<boolean>;
    forget(folder: string): Promise<void>;
    pin(tab: string, version: string): Promise<void>;
    pinned(tab: string): Promise<string>;
    /** Forget old versions, or all but the saved one. Gives those that the open tabs show, which are spared. */
    tidy(open: string[], saved: string | undefined): Promise<string[]>;
  }

  interface Saving {
    /** The site's version now, unless it does not answer. */
    published(): Promise<string | undefined>;
    /** Send the state to every tab. */
    tell(news?: News): Promise<void>;
    /** If an earlier release saved the book, have it saved anew. */
    inherit(): Promise<void>;
    /** Look for a newer book, and go on with any saving. */
    look(): Promise<void>;
    save(): Promise<void>;
    saveWithEngine(): Promise<void>;
    remove(): Promise<void>;
  }

  interface Work {
    progress?: number;
    problem?: "network" | "storage";
  }

  interface News {
    /** The version of a tab that asked for a file which the site no longer has. */
    refused?: string;
    /** A preview has taken the address of the saved book, which was dropped. */
    isReplaced?: boolean;
  }

  interface State extends Work, News {
    saved?: Version;
    latest?: Version;
    /** Whether a saving or an update is still to finish. */
    isWanted: boolean;
    /** Whether the saved book has all of its engine. */
    engine: "saved" | "wanted" | "lacking";
  }

  interface Message {
    ask: "look" | "save" | "saveWithEngine" | "remove" | "keep";
    version: string;
    addresses: string[];
  }

  /** Only "keep" is answered, with whether all were kept. */
  type Ask = (ask: Message["ask"], paths?: string[]) => Promise<boolean>;
  type Show = (state: State, version: string, ask: Ask) => void;
}

declare var savedBook: (root: string) => Offline.Book;
declare var keptVisits: (root: string) => Offline.Visits;
declare var bookSaving: (root: string, book: Offline.Book, visits: Offline.Visits) => Offline.Saving;
