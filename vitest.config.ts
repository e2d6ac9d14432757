import { availableParallelism } from 'node:os'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { splitMessages } from './scripts/lib/messages-plugin.js'

/** Vitest starts with the largest files. These are small and slow, and would end up running alone. */
const isSlow = ({ moduleId }: TestSpecification): number =>
  Number(/\/(every-screen|offline|killed)\.test/.test(moduleId))

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a))
  }
}

const inChromium = (name: string): TestProjectConfiguration => ({
  extends: true,
  // The list of routes imports Home.
  plugins: [vue()],
  test: {
    name,
    include: [`tests/${name}/*.test.ts`],
    // Each file has a browser to itself, which is several processes.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    sequence: { groupOrder: 1 },
    // These only end a test that is stuck, so they leave room for a busy machine.
    testTimeout: 480_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
  },
})

export default defineConfig({
  plugins: [splitMessages()],
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  test: {
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 },
      },
      {
        extends: true,
        test: { name: 'cases', include: ['tests/cases.test.ts'], testTimeout: 30_000 },
      },
      inChromium('browser'),
      inChromium('layouts'),
      inChromium('upgrade'),
    ],
  },
})
