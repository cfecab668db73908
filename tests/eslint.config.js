// Paths are from the root of the checkout, where `cargo xtask test eslint` runs.

import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  globalIgnores(['**/target/', 'assets/', 'sw.js', 'www/bundle/']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    // Pages opened from disk cannot load modules.
    files: ['www/**/*.js'],
    languageOptions: { sourceType: 'script' },
  },
  {
    files: ['www/**/*.js'],
    ignores: ['www/service-worker.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['www/service-worker.js'],
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: 'readonly' } },
  },
  {
    // Tests and tools run in Node, and hand functions to the page.
    ignores: ['www/**/*.js'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
);
