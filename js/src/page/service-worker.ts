/**
 * Keeps the page for use offline. Online, the page comes from the server, so a new release shows at
 * once. It takes the old one's place here only when all its assets are in. Saves are never touched.
 */

import { cacheName } from "./messages";

/** The site builder puts this line in front: one release's index.html and its assets. */
declare const OFFLINE: { index: string; urls: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a network may stall before the kept page is shown instead. */
const PATIENCE = 3000;
const base = self.registration.scope;
const urls = OFFLINE.urls.map((url) => new URL(url, base).href);
const openCache = () => caches.open(cacheName(base));

async function keepAssets() {
  const cache = await openCache();
  await Promise.all(urls.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
  await self.skipWaiting();
}

async function dropOldAssets() {
  const cache = await openCache();
  const old = (await cache.keys()).filter((request) => !urls.includes(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await self.clients.claim();
}

async function page(request: Request) {
  const fresh = await Promise.race([
    fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null)),
  ]);
  if (fresh && fresh.status < 400) return fresh;
  return new Response(OFFLINE.index, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function asset(request: Request) {
  return (await (await openCache()).match(request.url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAssets()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldAssets()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === base || address === `${base}index.html`) event.respondWith(page(event.request));
  else if (address.startsWith(`${base}assets/`)) event.respondWith(asset(event.request));
});
