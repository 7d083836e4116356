/**
 * Keeps a folder of Python's in IndexedDB, shared by every tab.
 *
 * Each piece of work runs inside one read-write transaction, and a browser runs those one at a time
 * across tabs: take in what other tabs changed, do the work, write back only what it changed.
 */

import type { PyodideAPI } from "pyodide";

/** `files` maps a path to its bytes. `stamps` holds one record: a mark of each file's last write. */
const STORES = ["files", "stamps"];
const ALL = "all";
type Stamps = Map<string, number>;

export class Saves {
  private database: IDBDatabase | null = null;
  /** Each file's stamp in the database, and its state in the folder, when the two last agreed. */
  private stamps: Stamps = new Map();
  private states = new Map<string, string>();

  constructor(
    private readonly fs: PyodideAPI["FS"],
    private readonly root: string,
  ) {
    fs.mkdirTree(root);
  }

  /** Runs `work` exactly once. Resolves with why saving failed, or null; the next call tries again. */
  async around(work: () => void): Promise<Error | null> {
    let done = false;
    try {
      this.database ??= await open();
      await this.transact(this.database, () => {
        done = true;
        work();
      });
      return null;
    } catch (error) {
      this.database?.close();
      this.database = null;
      if (!done) work();
      return error as Error;
    }
  }

  private async transact(database: IDBDatabase, work: () => void) {
    const transaction = database.transaction(STORES, "readwrite");
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("Saving was cut short"));
    });
    committed.catch(() => {}); // a failed step below reports first
    const [files, record] = STORES.map((name) => transaction.objectStore(name));
    try {
      const stored: Stamps | undefined = await result(record.get(ALL));
      // With no record, the browser's storage is new or was cleared: all we hold is written to it.
      if (!stored) [this.stamps, this.states] = [new Map(), new Map()];
      const stamps = stored ?? new Map();
      await this.pull(files, stamps);
      work();
      const states = this.scan();
      if (this.push(files, stamps, states)) record.put(stamps, ALL);
      await committed;
      [this.stamps, this.states] = [stamps, states];
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  }

  private async pull(files: IDBObjectStore, stamps: Stamps) {
    const changed = [...stamps].filter(([path, stamp]) => this.stamps.get(path) !== stamp);
    const contents = await Promise.all(changed.map(([path]) => result(files.get(path))));
    changed.forEach(([path, stamp], index) => {
      const file = `${this.root}/${path}`;
      this.fs.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      this.fs.writeFile(file, contents[index] ?? "");
      this.stamps.set(path, stamp);
      this.states.set(path, this.state(path));
    });
    for (const path of [...this.stamps.keys()].filter((path) => !stamps.has(path))) {
      const untouched = this.scan().get(path) === this.states.get(path);
      if (untouched) this.fs.unlink(`${this.root}/${path}`);
      this.stamps.delete(path);
      this.states.delete(path);
    }
  }

  /** Writes what differs from the last agreement, and says whether anything did. */
  private push(files: IDBObjectStore, stamps: Stamps, states: Map<string, string>) {
    const written = [...states.keys()].filter((path) => states.get(path) !== this.states.get(path));
    const removed = [...this.states.keys()].filter((path) => !states.has(path));
    for (const path of written) {
      files.put(this.fs.readFile(`${this.root}/${path}`), path);
      stamps.set(path, Math.random());
    }
    for (const path of removed) {
      files.delete(path);
      stamps.delete(path);
    }
    return written.length + removed.length > 0;
  }

  private scan(prefix = "", states = new Map<string, string>()) {
    for (const name of this.fs.readdir(`${this.root}/${prefix}`)) {
      if (name === "." || name === "..") continue;
      const path = prefix + name;
      if (this.fs.isDir(this.fs.stat(`${this.root}/${path}`).mode)) this.scan(`${path}/`, states);
      else states.set(path, this.state(path));
    }
    return states;
  }

  private state(path: string) {
    const { ino, mtime, size } = this.fs.stat(`${this.root}/${path}`);
    return `${ino} ${Number(mtime)} ${size}`;
  }
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("boxgames", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return result(request).then((database) => {
    database.onversionchange = () => database.close();
    return database;
  });
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
