import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';

const HTML = `<!doctype html><html lang=en><meta charset=utf-8><title>Untitled</title>
<link rel=stylesheet href=/app.css><div id=root></div><script src=/app.js></script>`;

/** Serves a production bundle of `entry` at every path for this file's tests. Returns a function that gives a path's URL. */
export function serve(entry: string): (path: string) => string {
  const files = new Map<string, [type: string, text: string]>();
  const server = createServer(({ url = '' }, response) => {
    const [type, text] = files.get(url) ?? ['text/html', HTML];
    response.writeHead(200, { 'content-type': type }).end(text);
  });
  beforeAll(async () => {
    const { outputFiles } = await build({
      entryPoints: [entry],
      outdir: 'out',
      bundle: true,
      write: false,
      // Names are kept, for stack traces and heap snapshots.
      minifySyntax: true,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    for (const { path, text } of outputFiles) {
      files.set(`/app${extname(path)}`, [extname(path) === '.css' ? 'text/css' : 'text/javascript', text]);
    }
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => void server.close());
  return (path) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
}
