// Starts the Rust module, and says so in words if it cannot start or if it stops.
// A classic script, because pages on disk may neither import modules nor fetch.

'use strict';

{
  const root = document.documentElement;
  const isOnDisk = location.protocol === 'file:';

  /**
   * The `loader-` messages of the English Fluent file. A test holds the two to the same words.
   * @type {Record<string, string>}
   */
  const ENGLISH = {
    'loader-reload': 'Reload',
    'loader-crash': 'Something went wrong',
    'loader-crash-advice': 'The game stopped, but it is saved. Reload to resume it.',
    'loader-no-wasm': 'WebAssembly is off',
    'loader-no-wasm-advice': 'Parlour needs WebAssembly. Switch it on, or use another browser.',
    'loader-too-old': 'This browser is too old',
    'loader-too-old-advice': 'Parlour needs a newer Chrome, Edge, Firefox or Safari.',
    'loader-no-bundle': 'A file is missing',
    'loader-no-bundle-advice': 'The game’s bundle, in www/bundle, is missing or damaged. Unpack the whole folder.',
    'loader-no-start': 'The game could not start',
    'loader-no-start-advice': 'Its WebAssembly bundle is damaged or blocked.',
  };
  /** How long a catalogue may hold the page up. One that comes later is taken into use when it does. */
  const CATALOGUE_WAIT_MS = 5000;
  /** How long the script of a solver or of the page's extras may take before it counts as missing. */
  const MODULE_WAIT_MS = 20_000;

  /** @param {string} id */
  const say = (id) => self.parlourLoaderText?.[root.lang]?.[id] ?? ENGLISH[id] ?? id;

  /**
   * Replaces the page with a message. Every move was saved as it was made, so a reload resumes.
   * @param {string} fault The id of its heading.
   * @param {string} [cause] What the browser said.
   */
  const explain = (fault, cause) => {
    const advice = say(`${fault}-advice`) + (cause ? ` (${cause})` : '');
    /** @type {(tag: string, text: string) => HTMLElement} */
    const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
    const reload = Object.assign(element('button', say('loader-reload')), { className: 'button primary' });
    reload.addEventListener('click', () => location.reload());
    const message = Object.assign(element('div', ''), { role: 'alert' });
    message.append(element('h1', say(fault)), element('p', advice));
    const main = Object.assign(element('main', ''), { className: 'fallback certain' });
    main.append(message, reload);
    document.body.removeAttribute('data-ready');
    document.body.replaceChildren(main);
    reload.focus();
  };

  /**
   * Resolves once a script has run, or has failed to load.
   * @param {string} src
   * @param {number} [waitMs] The longest to wait for it.
   */
  const runScript = async (src, waitMs) => {
    const script = Object.assign(document.createElement('script'), { src });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      if (waitMs) setTimeout(resolve, waitMs);
      document.head.append(script);
    });
    script.remove();
  };

  const storedSettings = () => JSON.parse(localStorage.getItem('parlour.shared.settings') ?? '{}');

  const chosenLanguage = () => {
    try {
      return storedSettings().language;
    } catch {
      // The module will report blocked or damaged storage.
      return undefined;
    }
  };

  /**
   * The first of the tags' languages that there is. `fr-CA` means French, unless there is a Canadian French.
   * @param {readonly unknown[]} tags
   */
  const firstOffered = (tags) => {
    const lowered = tags.filter((tag) => typeof tag === 'string').map((tag) => tag.toLowerCase());
    const wanted = lowered.flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
    // The list of languages comes with the bundle. Without that, the first language's catalogue is worth a try.
    const offered = self.parlourLanguages?.map(({ code }) => code) ?? wanted.slice(1, 2);
    return wanted.find((code) => offered.includes(code));
  };

  /** Picks the browser's language for the module, and loads the page's catalogue so that no English shows first. */
  const loadCatalogue = async () => {
    self.parlourFavouriteLanguage = firstOffered(navigator.languages);
    const code = firstOffered([chosenLanguage()]) ?? self.parlourFavouriteLanguage ?? 'en';
    if (code === 'en') return;
    await runScript(`assets/text-${code}.js`, CATALOGUE_WAIT_MS);
    if (self.parlourLoaderText?.[code]) root.lang = code;
  };

  /** Fonts that are in by the first drawing spare it a layout in a system font, and the player a flash of that. */
  const loadFonts = () => {
    for (const font of ['600 1em Nunito', '800 1em Nunito', '800 1em Fraunces']) document.fonts.load(font).catch(() => {});
  };

  const showIcon = () => document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href: 'images/icon.svg' }));

  /** @param {string} packed */
  const fromBase64 = (packed) => {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(packed);
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  };

  /** @param {string} packed */
  const compile = async (packed) => {
    // Not through a Blob, which Chromium would copy to another process and back.
    const unpacked = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream('gzip'));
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

  /** With few cores a worker that wakes takes the page's turn, so it is left alone until the page has been drawn. */
  const afterDrawing = () => new Promise((resolve) => setTimeout(resolve));

  /**
   * Returns at once, and keeps what it is sent until the real worker exists. Any failure is an `error` event.
   * @param {Promise<{ script: string, module: WebAssembly.Module }>} solver
   * @param {string} page
   * @returns {SolverWorker}
   */
  const spawnWorker = (solver, page) => {
    const events = new EventTarget();
    const reportError = () => events.dispatchEvent(new Event('error'));
    /** @type {unknown[]} */
    const waiting = [];
    /** @type {Worker | undefined} */
    let worker;
    let isTerminated = false;
    solver
      .then(({ script, module }) => {
        if (isTerminated) return;
        worker = new Worker(script);
        worker.addEventListener('message', ({ data }) => events.dispatchEvent(new MessageEvent('message', { data })));
        worker.addEventListener('error', (event) => {
          // The module deals with a worker's death. Errors can still follow once it has stopped listening.
          event.preventDefault();
          reportError();
        });
        for (const message of [{ module, page }, ...waiting.splice(0)]) worker.postMessage(message);
      })
      .catch(reportError);
    return Object.assign(events, {
      /** @param {unknown} message */
      postMessage: (message) => afterDrawing().then(() => (worker ? worker.postMessage(message) : waiting.push(message))),
      terminate: () => {
        isTerminated = true;
        worker?.terminate();
      },
    });
  };

  /**
   * What a worker is made from: the solver's own module if it has one, or else the page's.
   * @param {ParlourBundle} bundle
   * @param {WebAssembly.Module} module
   */
  const prepareSolver = async ({ glue, solverScript }, module) => {
    await afterDrawing();
    if (solverScript) {
      await runScript(solverScript, MODULE_WAIT_MS);
      if (!self.parlourSolver) throw new Error(`${solverScript} is missing or damaged`);
      glue = self.parlourSolver.glue;
      module = await compile(self.parlourSolver.wasm);
    }
    return { script: URL.createObjectURL(new Blob([`(${bootWorker})(${glue});`], { type: 'text/javascript' })), module };
  };

  /**
   * Joins the code that loads on first use to the running module. `crates/xtask/src/extras.rs` has cut the two apart.
   * @param {NonNullable<ParlourBundle['extras']>} extras
   * @param {ParlourExports} page
   */
  const loadExtras = async ({ id, script }, page) => {
    await runScript(script, MODULE_WAIT_MS);
    if (self.parlourExtras?.id !== id) throw new Error(`${script} is missing, damaged or of another release`);
    const slot = new Proxy({}, { get: (_, number) => page.functions.get(Number(number)) });
    await WebAssembly.instantiate(await compile(self.parlourExtras.wasm), { page, slot });
  };

  /**
   * What the module calls to have its extras loaded. It is told whether they were, unless it cannot start without them.
   * @param {ParlourBundle} bundle
   * @param {ParlourExports} exports
   * @returns {typeof self.parlourLoadExtras}
   */
  const extrasLoader = ({ extras }, exports) =>
    extras &&
    (async (report) => {
      // On a slow line this takes a moment, in which the page holds every press back.
      document.body.setAttribute('aria-busy', 'true');
      const areLoaded = await loadExtras(extras, exports).then(() => true, () => false);
      document.body.removeAttribute('aria-busy');
      if (document.body.hasAttribute('data-ready')) return report(areLoaded);
      if (!areLoaded) return explain('loader-no-bundle');
      try {
        report(true);
      } catch (error) {
        explain('loader-no-start', String(error));
      }
    });

  /**
   * @param {ParlourBundle} bundle
   * @param {Promise<void>} catalogue
   */
  const start = async (bundle, catalogue) => {
    const module = await compile(bundle.wasm);
    const parlour = bundle.glue();
    const exports = await parlour({ module_or_path: module });
    await catalogue;
    /** @type {ReturnType<typeof prepareSolver> | undefined} */
    let solver;
    const page = root.dataset.page ?? '';
    self.parlourLoadExtras = extrasLoader(bundle, exports);
    parlour.start(page, () => {
      // A load that failed is tried again for the next worker.
      solver = solver?.catch(() => prepareSolver(bundle, module)) ?? prepareSolver(bundle, module);
      return spawnWorker(solver, page);
    });
  };

  // The style sheet hides the page's own advice, which is for when this script cannot run.
  root.dataset.loader = '';
  // Before the first paint, so that a chosen theme does not start with a flash of the other.
  try {
    root.dataset.theme = storedSettings().theme ?? 'system';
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
   * From disk, browsers withhold what a script file threw. Besides the module's glue only a script that is being loaded can throw.
   * @param {ErrorEvent} event
   */
  const isFromGlue = ({ filename }) =>
    isOnDisk && filename === '' && !document.querySelector('script[src^="assets/"], script[src$="-extras.js"]');

  const explainCrash = () => {
    if (!document.body?.hasAttribute('data-ready')) return;
    explain('loader-crash');
  };
  addEventListener('error', (event) => {
    if (isFromModule(event.error) || isFromGlue(event)) explainCrash();
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    if (isFromModule(reason)) explainCrash();
  });

  /**
   * Whether the browser has the newest things that the style sheets use. Some that know `&` still drop a nested rule
   * that starts with a tag's name, so one is parsed.
   */
  const understandsStyles = () => {
    try {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('p { a { top: 0 } }');
      return /** @type {CSSStyleRule} */ (sheet.cssRules[0]).cssRules.length === 1 && CSS.supports('selector(:has(a))');
    } catch {
      // Older still: it cannot make a sheet, or its rules hold no rules.
      return false;
    }
  };

  const startOrExplain = () => {
    const catalogue = loadCatalogue();
    loadFonts();
    /** @type {(fault: string, cause?: string) => Promise<void>} */
    const fail = (fault, cause) => catalogue.then(() => explain(fault, cause));
    if (typeof WebAssembly !== 'object') return fail('loader-no-wasm');
    if (typeof DecompressionStream !== 'function' || !understandsStyles()) return fail('loader-too-old');
    if (!self.parlourBundle) return fail('loader-no-bundle');
    return start(self.parlourBundle, catalogue).catch((error) => fail('loader-no-start', String(error)));
  };

  addEventListener('DOMContentLoaded', async () => {
    // Drawing the tab's icon holds up the start. But a browser that finds none asks a host for `favicon.ico`.
    if (!isOnDisk) showIcon();
    await startOrExplain();
    if (isOnDisk) showIcon();
    else runScript('www/offline.js');
  });
}
