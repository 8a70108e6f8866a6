// Builds an adapter for production, the way an app's bundler would.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../scripts/run.js';

const bench = join(root, 'bench');
const subjectDir = resolve(process.env.SUBJECT_DIR ?? root);
const { exports } = JSON.parse(readFileSync(join(subjectDir, 'package.json'), 'utf8'));
const hasSource = existsSync(join(subjectDir, 'src'));

/** `dist` mirrors `src` file for file, so a checkout is measured from its source and needs no build. */
const subjectPlugin = {
  name: 'subject',
  setup(builder) {
    builder.onResolve({ filter: /^react-screen-stack($|\/)/ }, ({ path, kind }) => {
      const built = exports[path.replace('react-screen-stack', '.')].default;
      const file = hasSource ? built.replace('./dist/', './src/').replace(/\.js$/, '.ts') : built;
      return builder.resolve(file, { kind, resolveDir: subjectDir });
    });
  },
};

async function compile(options) {
  const { outputFiles } = await build({
    absWorkingDir: bench,
    outdir: 'out',
    entryNames: 'app',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    legalComments: 'none',
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"', __DEV__: 'false', global: 'globalThis' },
    mainFields: ['browser', 'module', 'main'], // ES modules even when require()d, so they tree-shake
    resolveExtensions: ['.web.js', '.jsx', '.js', '.mjs', '.json'],
    nodePaths: [join(root, 'node_modules')], // for a SUBJECT_DIR with nothing installed
    loader: { '.png': 'dataurl' },
    plugins: [subjectPlugin],
    ...options,
    alias: { 'react-native': 'react-native-web', ...options.alias },
  });
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
  return { js: files['/app.js'], css: files['/app.css'] ?? '', files };
}

const apps = new Map();

/** The harness with one adapter, such as `dialog/radix`. Built once, so an edit cannot change a run midway. */
export function bundleApp(adapter, { minify }) {
  const contents = `
    import { install } from './page/harness.jsx';
    import subject from './adapters/${adapter}.jsx';
    install(subject);`;
  // Aliases resolve from this folder, so every subject shares one React.
  const alias = { react: 'react', 'react-dom': 'react-dom' };
  const options = { stdin: { resolveDir: bench, contents }, alias, minify, splitting: adapter.startsWith('split/') };
  if (!apps.has(adapter)) apps.set(adapter, compile(options));
  return apps.get(adapter);
}

/** Gzipped bytes of an adapter and all it imports, without React or the fixture. */
export async function bundleSize(adapter) {
  const external = ['react', 'react-dom', '*/fixture.jsx'];
  const { js, css } = await compile({ entryPoints: [`./adapters/${adapter}.jsx`], external });
  const gzip = (text) => (text ? gzipSync(text, { level: 9 }).length : 0);
  return { js: gzip(js), css: gzip(css), bytes: gzip(js) + gzip(css) };
}
