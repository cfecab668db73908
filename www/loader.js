// Starts the Rust module, and says so in words if it cannot start or if it stops.
// A classic script, because pages on disk may neither import modules nor fetch.

'use strict';

{
  const root = document.documentElement;

  /**
   * Replaces the page with a message. Every move was saved as it was made, so a reload resumes.
   * @param {string} heading
   * @param {string} advice
   */
  const explain = (heading, advice) => {
    /** @type {(tag: string, text: string) => HTMLElement} */
    const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
    const reload = Object.assign(element('button', 'Reload'), { className: 'button primary' });
    reload.addEventListener('click', () => location.reload());
    const message = Object.assign(element('div', ''), { role: 'alert' });
    message.append(element('h1', heading), element('p', advice));
    const main = Object.assign(element('main', ''), { className: 'fallback certain' });
    main.append(message, reload);
    document.body.removeAttribute('data-ready');
    document.body.replaceChildren(main);
    reload.focus();
  };

  /** @param {string} packed */
  const compile = async (packed) => {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  };

  /**
   * A worker's whole script. It travels as text, so it can use nothing from around it.
   * @param {ParlourBundle['glue']} glue
   */
  const bootWorker = (glue) => {
    /** @param {MessageEvent<{ module: WebAssembly.Module, page: string }>} event */
    const boot = ({ data: { module, page } }) => {
      const parlour = glue();
      parlour.initSync({ module });
      parlour.work(page);
    };
    addEventListener('message', boot, { once: true });
  };

  /** @param {ParlourBundle} bundle */
  const start = async ({ glue, wasm }) => {
    const module = await compile(wasm);
    const parlour = glue();
    await parlour({ module_or_path: module });
    let workerScript = '';
    const page = root.dataset.page ?? '';
    parlour.start(page, () => {
      workerScript ||= URL.createObjectURL(new Blob([`(${bootWorker})(${glue});`], { type: 'text/javascript' }));
      const worker = new Worker(workerScript);
      // The module deals with a worker's death. Errors can still follow once it has stopped listening.
      worker.addEventListener('error', (event) => event.preventDefault());
      worker.postMessage({ module, page });
      return worker;
    });
  };

  // Before the first paint, so that a chosen theme does not start with a flash of the other.
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem('parlour.settings') ?? '{}').theme ?? 'system';
  } catch {
    // The module reads the settings properly, and reports blocked or damaged storage.
  }

  /**
   * Any error that unwinds through the module leaves its state unusable, whether a panic or not.
   * @param {unknown} error
   */
  const isFromModule = (error) =>
    error instanceof Error && (error.name === 'RuntimeError' || error.stack?.includes('wasm-function'));

  /**
   * From disk, browsers withhold what a script file threw. Besides the module's glue only a table can throw.
   * @param {ErrorEvent} event
   */
  const isFromGlue = ({ filename }) =>
    location.protocol === 'file:' && filename === '' && !document.querySelector('script[src^="assets/"]');

  const explainCrash = () => {
    if (!document.body?.hasAttribute('data-ready')) return;
    explain('Something went wrong', 'The game stopped, but it is saved. Reload to resume it.');
  };
  addEventListener('error', (event) => {
    if (isFromModule(event.error) || isFromGlue(event)) explainCrash();
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    if (isFromModule(reason)) explainCrash();
  });

  addEventListener('DOMContentLoaded', () => {
    if (typeof WebAssembly !== 'object') {
      explain('WebAssembly is off', 'Parlour needs WebAssembly. Switch it on, or use another browser.');
    } else if (typeof DecompressionStream !== 'function') {
      explain('This browser is too old', 'Parlour needs a Chrome, Edge, Firefox or Safari from 2024 or later.');
    } else if (!self.parlourBundle) {
      explain('A file is missing', 'The game’s bundle, in www/bundle, is missing or damaged. Unpack the whole folder.');
    } else {
      start(self.parlourBundle).catch((error) => {
        explain('The game could not start', `Its WebAssembly bundle is damaged or blocked (${error}).`);
      });
    }
  });
}
