/** The worker's large downloads: counted for the progress bar, and kept so none is made twice. */

import { type Asset, cacheName } from "./messages";

export interface Download {
  /** Resolves as the body starts to arrive, so that WebAssembly can compile meanwhile. */
  response: Promise<Response>;
  /** Resolves when the last byte is in, and rejects if the file is missing or cut short. */
  whole: Promise<void>;
}

const network = fetch.bind(globalThis);
const keeping: Promise<void>[] = [];

/** The service worker must not look before this, or it would fetch again what is being stored. */
export const allKept = () => Promise.all(keeping);

export function download(asset: Asset, base: string, count = (_bytes: number) => {}): Download {
  const url = new URL(asset.url, base).href;
  const response = network(url).then((response) => {
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${asset.url}`);
    return response;
  });
  const whole = response.then(async (response) => {
    const spare = response.clone();
    const reader = (response.clone().body as ReadableStream<Uint8Array>).getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      count(part.value.length);
    }
    if (size !== asset.size) throw new Error(`${asset.url} did not arrive whole`);
    keeping.push(keep(url, spare, base));
  });
  return { response, whole };
}

async function keep(url: string, response: Response, base: string) {
  try {
    const cache = await caches.open(cacheName(base));
    if (!(await cache.match(url))) await cache.put(url, response);
  } catch {
    // With no cache, the page still works online.
  }
}

/** The zip inside one of the site's gzipped archives. */
export async function unpacked({ response }: Download) {
  return new Response((await response).body?.pipeThrough(new DecompressionStream("gzip")));
}
