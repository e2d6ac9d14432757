import js from '@eslint/js'
import vitest from '@vitest/eslint-plugin'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const MECHANISMS = [
  'turns',
  'economy',
  'production',
  'places',
  'blocks',
  'unit-points',
  'wars',
  'endings',
  'odds',
]

function forbidImports(files, regex, message) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  }
}

/** Matches an import of one of these top folders, by alias or by climbing. */
function folders(...names) {
  return `^(@/|(\\.\\./)+)(${names.join('|')})/`
}

const OUTSIDE_CORE = `^(?!\\.|valibot$)|${folders('army-lists', 'files', 'storage', 'app', 'ui', 'features')}`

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
  { files: ['scripts/lib/{bench,tour}/**'], languageOptions: { globals: globals.browser } },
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

  forbidImports(['src/core/**'], OUTSIDE_CORE, 'The core imports only itself and valibot.'),
  forbidImports(
    ['model', ...MECHANISMS].map((folder) => `src/core/${folder}/**`),
    `${OUTSIDE_CORE}|^\\.\\./(?!model/)`,
    'A mechanism imports only the model. Actions and readings compose them.',
  ),
  forbidImports(
    ['src/army-lists/**', 'src/files/**'],
    `^(vue|dexie|node:)|${folders('storage', 'app', 'ui', 'features')}`,
    'The readers are pure, so that they run in a worker and in Node.',
  ),
  forbidImports(['src/storage/**'], folders('app', 'ui', 'features'), 'Imports point inward.'),
  forbidImports(['src/app/**'], folders('features', 'ui'), 'Imports point inward.'),
  forbidImports(['src/ui/**'], folders('features', 'storage'), 'Imports point inward.'),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'window', 'document', 'navigator'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
