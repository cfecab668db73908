/** What wasm-bindgen's `no-modules` glue returns: its initialiser, which carries the crate's exports. */
interface ParlourModule {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(page: string, spawnWorker: () => SolverWorker): void;
  work(page: string): void;
}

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
}

declare var parlourBundle: ParlourBundle | undefined;
declare var parlourSolver: ParlourBundle | undefined;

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
