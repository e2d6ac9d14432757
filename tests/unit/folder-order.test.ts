import { ESLint } from 'eslint'
import { describe, expect, it } from 'vitest'

const eslint = new ESLint()

async function faultsIn(path, script) {
  const text = path.endsWith('.vue') ? `<script setup lang="ts">\n${script}\n</script>` : script
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${path}` })
  return messages.filter(({ ruleId }) => /folder-order|no-restricted-imports/.test(ruleId))
}

describe('ESLint', () => {
  it.each([
    ['one feature from another', 'features/log/NewPart.vue', "import '../turn/TableTab.vue'"],
    [
      'the same when it is lazy',
      'features/log/a.ts',
      "void import('@/features/turn/TableTab.vue')",
    ],
    ['the same for a type', 'features/log/a.ts', "export type { A } from '@/features/odds/a'"],
    ['the same for a worker', 'features/log/a.ts', "new URL('../odds/a.ts', import.meta.url)"],
    ['the same for a subfolder', 'features/log/a.ts', "import '../reference/cards/cards'"],
    ['the shell from a feature', 'features/log/a.ts', "import '@/shell/tabs'"],
    ['a feature from a widget', 'widgets/dice/NewPart.vue', "import '@/features/odds/a'"],
    ['a cycle inside the core', 'core/queries/a.ts', "import '../ledger/ledger'"],
    ['one mechanism from another', 'core/places/a.ts', "import '../economy/income'"],
    ['a parent folder that imports it', 'army-lists/text/a.ts', "import '../read-army'"],
    ['a store from a control', 'ui/fields/NewPart.vue', "import '@/stores/notice'"],
    ['the game from a control', 'ui/fields/NewPart.vue', "import '@/core/model/limits'"],
    ['Vue from the queue', 'sync/a.ts', "import 'vue'"],
    ['a live limit from format 1', 'formats/format-1/a.ts', "import '@/core/model/limits'"],
    ['anything from a folder with no place', 'helpers/a.ts', "import '@/core/model/limits'"],
  ])('refuses to import %s', async (_, path, script) => {
    expect(await faultsIn(path, script)).toHaveLength(1)
  })

  it('lets a feature import its own files and the folders above it', async () => {
    const script = "import './a'\nimport '@/widgets/dice/a'\nimport '@/core/model/a'\nimport 'vue'"
    expect(await faultsIn('features/link/NewPart.vue', script)).toEqual([])
  })
})
