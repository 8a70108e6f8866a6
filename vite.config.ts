import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { root } from './scripts/run.js';
import tsconfig from './tsconfig.json' with { type: 'json' };

/** The package's own name resolves to its source. The paths in tsconfig.json are the one definition. */
export const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [target = '']]) => ({
  find: new RegExp(`^${name.replaceAll('.', '\\.').replace('*', '([\\w-]+)')}$`),
  replacement: join(root, target.replace('*', '$1')),
}));

// Storybook loads this file by itself, and vitest.config.ts builds on it.
export default defineConfig({
  plugins: [react(), tailwindcss()],
  resolve: { alias },
});
