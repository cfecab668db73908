/** What wasm-bindgen's `no-modules` glue returns: its initialiser, which carries the crate's exports. */
interface ParlourModule {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(page: string, spawnWorker: () => Worker): void;
  work(page: string): void;
}

/** What a page's script in `bundle/` defines. `wasm` is the module, gzipped and in base64. */
interface ParlourBundle {
  glue(): ParlourModule;
  wasm: string;
}

declare var parlourBundle: ParlourBundle | undefined;

/** The languages that the build found, which that script lists too. */
declare var parlourLanguages: { code: string; name: string }[] | undefined;

/** The loader's messages by language and id, from the catalogues that have been loaded. */
declare var parlourLoaderText: Record<string, Record<string, string>> | undefined;
