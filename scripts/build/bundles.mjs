// What esbuild makes of src/. All packages are bundled, so the result needs no node_modules.
import { cpSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buildSync, transform } from 'esbuild';
import { ROOT } from '../setup/checkout.mjs';

/** Files that the source finds in a package at run time, and so cannot be bundled. */
export const RUN_TIME_FILES = [
  '7z-wasm/7zz.wasm',
  'pdfmake/fonts/Roboto/Roboto-Regular.ttf',
  'pdfmake/fonts/Roboto/Roboto-Medium.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
  '@embedpdf/fonts-sc/fonts/NotoSansHans-Regular.otf',
  '@fontsource/noto-sans-kr/files/noto-sans-kr-korean-400-normal.woff',
];

/** Files that a bundled package reads from beside its own code. */
const NEIGHBOUR_FILES = ['unicode-properties/data.trie'];

/** Bundled CommonJS packages expect these. */
const COMMON_JS_GLOBALS = `
import { createRequire as createRequireForBundle } from 'node:module';
const require = createRequireForBundle(import.meta.url);
const __filename = import.meta.filename;
const __dirname = import.meta.dirname;`;

/** A build has no source to read, so it holds the answers of src/main/cache/dependencies.ts. */
const cacheDependencies = {
  name: 'cache-dependencies',
  setup(build) {
    build.onLoad({ filter: /main.cache.dependencies\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), {
        loader: 'ts',
        define: { 'import.meta.dirname': JSON.stringify(dirname(path)) },
      });
      const { CACHE_ENTRIES, dependenciesOf } = await import(
        `data:text/javascript,${encodeURIComponent(code)}`
      );
      const answers = Object.keys(CACHE_ENTRIES).map((cache) => [cache, dependenciesOf(cache)]);
      const table = JSON.stringify(Object.fromEntries(answers));
      return { contents: `export const dependenciesOf = (cache) => (${table})[cache];` };
    });
  },
};

const assembledCode = {
  name: 'assembled-code',
  setup(build) {
    build.onLoad(
      { filter: /main.(store.filters.gram|ingest.signature)-code\.ts$/ },
      async ({ path }) => {
        const options = { entryPoints: [path], bundle: true, format: 'esm', write: false };
        const [{ text }] = buildSync(options).outputFiles;
        const { ASSEMBLED } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
        return { contents: `export const ASSEMBLED = Uint8Array.of(${ASSEMBLED});` };
      },
    );
  },
};

/** esbuild's options for each part of the app. `mode` is `production` or `development`. */
export function bundlesIn(out, mode) {
  const isRelease = mode === 'production';
  const shared = {
    absWorkingDir: ROOT,
    bundle: true,
    metafile: true,
    logLevel: 'warning',
    // The error log reads the files. DevTools needs them inline, as the page may fetch nothing.
    sourcemap: isRelease ? 'external' : 'both',
    sourcesContent: !isRelease,
  };

  // Flat, so that every chunk finds assets/ and the other entries at the same relative path.
  const main = {
    ...shared,
    entryPoints: {
      cli: 'src/main/cli/main.ts',
      worker: 'src/main/engine/worker.ts',
      desktop: 'src/main/desktop/main.ts',
      'engine-host': 'src/main/desktop/engine-host.ts',
      'seven-zip-thread': 'src/main/bundle/seven-zip/seven-zip-thread.ts',
    },
    outdir: join(out, 'main'),
    platform: 'node',
    target: 'node24',
    format: 'esm',
    splitting: true,
    external: ['electron'],
    banner: { js: COMMON_JS_GLOBALS },
    define: { 'process.env.BUNDLESCOPE_BUILD': JSON.stringify(mode) },
    plugins: [cacheDependencies, assembledCode],
  };

  // A sandboxed preload script cannot be an ES module.
  const preload = {
    ...shared,
    entryPoints: ['src/main/desktop/preload.ts'],
    outfile: join(out, 'main', 'preload.cjs'),
    format: 'cjs',
    external: ['electron'],
  };

  const renderer = {
    ...shared,
    entryPoints: ['src/renderer/main.tsx', 'src/renderer/index.html'],
    outdir: join(out, 'renderer'),
    format: 'esm',
    // Class names stay readable, and stack traces too.
    minifySyntax: isRelease,
    minifyWhitespace: isRelease,
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    loader: { '.html': 'copy', '.svg': 'file' },
  };

  return { main, preload, renderer };
}

export function copyRunTimeFiles(out) {
  for (const file of RUN_TIME_FILES) {
    cpSync(join(ROOT, 'node_modules', file), join(out, 'node_modules', file), {
      recursive: true,
    });
  }
  for (const file of NEIGHBOUR_FILES) {
    cpSync(join(ROOT, 'node_modules', file), join(out, 'main', basename(file)));
  }
}
