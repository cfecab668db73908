/** What `cargo xtask bundle` writes at the top of sw.js. */
interface Release {
  /** One digest over every shipped file. */
  build: string;
  /** Each shipped file's digest, by its path. */
  files: Record<string, string>;
}

declare const RELEASE: Release;
