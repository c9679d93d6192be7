// Shows pushes, and the offline page when a page cannot be fetched. /service-worker.js sets SITE.
// It stores that page and its files, fetched without cookies, and never anything else.

const CACHE = `offline ${SITE.offlinePage} ${SITE.offlineFiles[0]}`;

async function install() {
  const urls = [SITE.offlinePage, ...SITE.offlineFiles];
  const cache = await caches.open(CACHE);
  await cache.addAll(urls.map((url) => new Request(url, { credentials: "omit" })));
  await skipWaiting();
}

async function activate() {
  // So that a page does not wait for this worker to wake up.
  await registration.navigationPreload?.enable();
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

async function pageOrOffline(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match(SITE.offlinePage, { ignoreVary: true })) ?? Response.error();
  }
}

async function fileOrStored(request) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(request, { ignoreVary: true })) ?? Response.error();
  }
}

async function notify({ title, body, path, tag, lang }) {
  const look = { icon: SITE.icon, badge: SITE.badge };
  await registration.showNotification(title, { body, tag, lang, renotify: true, data: path, ...look });
  for (const tab of await tabs()) tab.postMessage("news");
}

async function open(path) {
  const url = new URL(path, location.origin).href;
  const tab = (await tabs()).find((one) => one.url === url);
  await (tab ? tab.focus() : clients.openWindow(url));
}

// The browser has dropped or replaced its subscription, and no page may be opened for days.
async function resubscribe({ oldSubscription, newSubscription }) {
  const { key, token } = await (await fetch(SITE.pushRenewal)).json();
  if (!key) return; // Nobody is logged in.
  const post = (url, fields) =>
    fetch(url, { method: "POST", body: new URLSearchParams({ csrfmiddlewaretoken: token, ...fields }) });
  if (oldSubscription) await post(SITE.pushOff, { endpoint: oldSubscription.endpoint });
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (newSubscription ?? (await registration.pushManager.subscribe(options))).toJSON();
  await post(SITE.pushOn, { endpoint, ...keys });
}

const tabs = () => clients.matchAll({ type: "window", includeUncontrolled: true });

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("push", (event) => event.waitUntil(notify(event.data.json())));
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(pageOrOffline(event));
  else if (SITE.offlineFiles.includes(new URL(url).pathname)) event.respondWith(fileOrStored(event.request));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
