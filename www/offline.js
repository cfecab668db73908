// Makes a hosted copy installable and playable offline. The loader runs it once the page has started, so that
// storing the other games does not slow this one.

'use strict';

document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.webmanifest' }));

// Plain HTTP and blocked storage allow no worker. The games still play while online.
(async () => {
  const { installing, waiting, active } = await navigator.serviceWorker.register('sw.js');
  (active ?? waiting ?? installing)?.postMessage('opened');
})().catch(() => {});
