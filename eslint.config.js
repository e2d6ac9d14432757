import js from '@eslint/js'
import vitest from '@vitest/eslint-plugin'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'
import { folderOrder } from './scripts/lib/folder-order-rule.js'

function forbidPackages(folders, regex, message) {
  return {
    files: folders.map((folder) => `src/${folder}/**/*.{ts,vue}`),
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  }
}

const VUE = 'vue|pinia|@vueuse'

export default ts.config(
  { ignores: ['dist', 'test-output'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': ['error', { allowlist: ['+', '−', '–', '·', '×', '/'] }],
      'vue/no-static-inline-styles': 'error',
      'vue/no-undef-components': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['*.js', 'bin/**', 'scripts/**', 'tests/**'],
    languageOptions: { globals: globals.node },
  },
  // Parts of these run in the page.
  {
    files: ['scripts/lib/{bench,tour}/**', 'scripts/lib/webdriver-turns.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['tests/**/*.test.ts'],
    plugins: { vitest },
    rules: {
      'vitest/expect-expect': ['error', { assertFunctionNames: ['expect', 'reads'] }],
      'vitest/no-focused-tests': 'error',
    },
  },
  {
    files: ['tests/journeys/**'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.mocha, cy: false, Cypress: false, expect: false },
    },
  },

  {
    files: ['src/**/*.{ts,vue}'],
    ignores: ['src/env.d.ts'],
    plugins: { adjutant: { rules: { 'folder-order': folderOrder } } },
    rules: { 'adjutant/folder-order': 'error' },
  },
  forbidPackages(
    ['core', 'formats/format-1', 'formats/format-2'],
    '^(?!\\.|@/|valibot$|edmonds-blossom-fixed$)',
    'Only valibot and the matching library are used here.',
  ),
  forbidPackages(
    ['army-lists', 'formats/{files,migrations}'],
    `^(${VUE}|dexie|node:)`,
    'The readers are pure, so that they run in a worker and in Node.',
  ),
  forbidPackages(['storage', 'sync'], `^(${VUE})`, 'Storing and syncing run without Vue.'),
  forbidPackages(['text', 'platform', 'ui'], '^(pinia|dexie)', 'Stores belong in stores/.'),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'window', 'document', 'navigator'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
