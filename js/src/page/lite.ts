/**
 * Runs first on every JupyterLite page. JupyterLite takes any service worker that it finds for its
 * own, or unregisters it: it would lose its files, or the one-link page its offline copy. So it is
 * shown only the workers in its own folder.
 */

const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
if (container) {
  const folder = new URL(".", import.meta.url).href;
  const all = container.getRegistrations.bind(container);
  const own = async () => (await all()).filter(({ scope }) => scope.startsWith(folder));
  container.getRegistrations = own;
  container.getRegistration = async () => (await own())[0];
}

export {};
