import { defineConfig } from 'vitest/config'
import { splitMessages } from './scripts/lib/messages-plugin.js'

export default defineConfig({
  plugins: [splitMessages()],
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 30_000 },
      },
      { extends: true, test: { name: 'cases', include: ['tests/cases.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          fileParallelism: false,
          testTimeout: 240_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
})
