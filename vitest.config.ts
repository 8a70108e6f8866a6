import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { chromiumArgs, findChromium } from './scripts/browsers.js';
import { root } from './scripts/run.js';
import viteConfig from './vite.config.ts';

// Runs that share a checkout each set VITE_CACHE to a name of their own, so none rewrites another's bundled packages.
const cacheRoot = join(root, 'node_modules/.vite', process.env.VITE_CACHE ?? 'default');

function project(name: string, ...parts: ViteUserConfig[]) {
  const own: ViteUserConfig = {
    test: { name },
    // A late plugin rather than the plain option, which Storybook's plugin overrides.
    plugins: [{ name: 'cache-dir', config: { order: 'post', handler: () => ({ cacheDir: join(cacheRoot, name) }) } }],
  };
  return [own, ...parts].reduce((config, part) => mergeConfig(config, part), viteConfig);
}

/**
 * The packages that these folders import. Vite reloads the page in mid-test when it meets one that it has not bundled,
 * and with a warm cache it does not look ahead. Listing them makes a new import invalidate the cache instead.
 */
function importedPackages(...folders: string[]) {
  const imports = folders
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((file) => /\.tsx?$/.test(file.name))
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))
    .flatMap((source) => [
      ...source.matchAll(/(?:^(?:import|export) (?!type )(?:[^;'=(]* from )?|\bimport\()'([@\w][\w@/-]*)'/gm),
    ])
    .map((match) => match[1]!);
  return [...new Set(imports)].filter((name) => !/^(@?vitest|react-screen-stack)\b/.test(name)).sort();
}

function inChromium(...folders: string[]): ViteUserConfig {
  return {
    optimizeDeps: {
      include: [
        'react',
        'react/jsx-runtime',
        'react/jsx-dev-runtime',
        'react-dom',
        'react-dom/client',
        ...importedPackages('src', ...folders),
      ],
    },
    test: {
      // Pages that run side by side take focus from each other.
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        instances: [{ browser: 'chromium' }],
        viewport: { width: 1024, height: 768 },
        screenshotFailures: false,
        provider: playwright({
          launchOptions: {
            executablePath: findChromium(),
            args: chromiumArgs,
            // Scroll lock can only be tested against scrollbars that take up room.
            ignoreDefaultArgs: ['--hide-scrollbars'],
          },
          // Vitest scales the test frame down to fit a smaller page, which distorts pointer coordinates.
          contextOptions: { viewport: { width: 1920, height: 1200 } },
        }),
      },
    },
  };
}

const unit: ViteUserConfig = {
  test: { environment: 'jsdom', include: ['test/unit/**/*.test.{ts,tsx}'], setupFiles: ['test/setup/jsdom.ts'] },
};

// A function, because Vitest writes each project's name into its `instances`.
function browser(include: string): ViteUserConfig {
  return mergeConfig(inChromium('test/browser', 'test/setup'), {
    test: { include: [include], setupFiles: ['test/setup/browser.ts'] },
  });
}

const react18: ViteUserConfig = {
  resolve: {
    alias: [{ find: /^(react|react-dom)(?=\/|$)/, replacement: join(root, 'test/react18/node_modules/$1') }],
  },
};

// Aliases reach only the ES modules that Vite itself loads. Left to Node, Testing Library would get React 19.
const inlineTestingLibrary: ViteUserConfig = {
  resolve: {
    alias: [
      { find: /^@testing-library\/react$/, replacement: '@testing-library/react/dist/@testing-library/react.esm.js' },
    ],
  },
  test: { server: { deps: { inline: ['@testing-library/react'] } } },
};

export default defineConfig({
  test: {
    coverage: { include: ['src/**/*.{ts,tsx}'] },
    projects: [
      project('unit', unit),
      project('react18', unit, react18, inlineTestingLibrary),
      project('browser', browser('test/browser/**/*.test.tsx')),
      project('browser-react18', browser('test/browser/*.test.tsx'), react18),
      project('stories', inChromium('stories'), { plugins: [storybookTest({ configDir: join(root, '.storybook') })] }),
      project('e2e', {
        test: {
          environment: 'node',
          include: ['test/e2e/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      }),
    ],
  },
});
