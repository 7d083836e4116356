/** The page's line to Python, which runs in a worker. Requests wait there until it has loaded. */

import type { FromWorker, Release, ToWorker } from "../page/messages";
import type { Reply, Transport, View } from "../wire";

export interface Loading {
  progress(fraction: number): void;
  /** Python answers now. */
  ready(): void;
  /** The rest has arrived too, in the background. */
  complete(): void;
  failed(): void;
}

export function workerTransport(release: Release, firstView: View, loading: Loading): Transport {
  const worker = new Worker(release.assets["worker.js"].url, { type: "module" });
  const post = (message: ToWorker) => worker.postMessage(message);
  const views = new EventTarget();
  const waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  let view = firstView;
  let loaded = false;
  let lastId = 0;
  let failure: Error | null = null;

  function show(next: View) {
    if (JSON.stringify(next) === JSON.stringify(view)) return;
    view = next;
    views.dispatchEvent(new Event("view"));
  }

  function fail(reason: string) {
    failure = new Error(
      `The games could not ${loaded ? "go on" : "load"} (${reason}). Check the network, then reload ` +
        "this page: saved games are safe. If it happens again, update the browser.",
    );
    worker.terminate();
    for (const { reject } of waiting.values()) reject(failure);
    views.dispatchEvent(new Event("view"));
    loading.failed();
  }

  worker.onerror = (event) => fail(event.message || "a script did not arrive");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    switch (data.type) {
      case "progress":
        return loading.progress(data.fraction);
      case "ready":
        loaded = true;
        show(data.view);
        return loading.ready();
      case "complete":
        return loading.complete();
      case "answer":
        show(data.view);
        waiting.get(data.id)?.resolve(data.reply);
        return waiting.delete(data.id);
      case "failed":
        return fail(data.reason);
    }
  };
  post({ type: "start", release, base: new URL(".", location.href).href });

  return {
    link: location.href,
    view: () => view,
    lost: () => failure?.message ?? "",
    get delay() {
      return loaded ? "" : "It is still downloading. That is slow only the first time.";
    },
    watch: (listener, signal) => views.addEventListener("view", listener, { signal }),
    send: (request) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        // The progress bar already says that Python is on its way.
        if (!loaded && request.type === "hello") return resolve({ ok: true, result: null });
        const id = ++lastId;
        waiting.set(id, { resolve, reject });
        post({ type: "request", request: { ...request, id } });
      }),
  };
}
