// Makes a hosted copy installable and playable offline. From disk there is nothing to do, and
// browsers would report the manifest and the worker as errors.

'use strict';

if (location.protocol === 'http:' || location.protocol === 'https:') {
  const link = document.createElement('link');
  link.rel = 'manifest';
  link.href = 'manifest.webmanifest';
  document.head.append(link);

  // After loading, so that storing the other games does not slow this one.
  addEventListener('load', async () => {
    try {
      const { installing, waiting, active } = await navigator.serviceWorker.register('sw.js');
      (installing ?? waiting ?? active)?.postMessage('opened');
    } catch {
      // Plain HTTP and blocked storage allow no worker. The games still play while online.
    }
  });
}
