/** What wasm-bindgen's `no-modules` glue returns: its initialiser, which carries the crate's exports. */
interface ParlourModule {
  (options: { module_or_path: WebAssembly.Module }): Promise<ParlourExports>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(page: string, spawnWorker: () => SolverWorker): void;
  work(page: string): void;
}

/** What a page's module exports. Its extras import from these. */
type ParlourExports = WebAssembly.Exports & { functions: WebAssembly.Table };

/** As much of a `Worker` as the module uses. */
interface SolverWorker extends EventTarget {
  postMessage(message: unknown): void;
  terminate(): void;
}

/** What a page's script in `bundle/` defines. `wasm` is the module, gzipped and in base64. */
interface ParlourBundle {
  glue(): ParlourModule;
  wasm: string;
  /** The script that defines `parlourSolver`, if the page's solver is not in this module. */
  solverScript?: string;
  /** The script that defines `parlourExtras`, and the id that they must have. An everyday build is all one module. */
  extras?: { id: string; script: string };
}

declare var parlourBundle: ParlourBundle | undefined;
declare var parlourExtras: { id: string; wasm: string } | undefined;
declare var parlourSolver: ParlourBundle | undefined;

/** Loads the extras, if the module lacks them. The module calls it. */
declare var parlourLoadExtras: ((report: (areLoaded: boolean) => void) => Promise<void>) | undefined;

/** The languages that the build found, which that script lists too. */
declare var parlourLanguages: { code: string; name: string }[] | undefined;

/** The code of the one that suits the browser best, which the module reads. */
declare var parlourFavouriteLanguage: string | undefined;

/** The loader's messages by language and id, from the catalogues that have been loaded. */
declare var parlourLoaderText: Record<string, Record<string, string>> | undefined;

interface Uint8ArrayConstructor {
  /** Only in browsers from 2025 or later. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
