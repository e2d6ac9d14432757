// Learns the search's weights from the example questions in locales/*/search/.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadSource } from './lib/load-source.js'
import { questionFile, WEIGHTS } from './lib/search-questions.js'

const { weightFiles } = await loadSource('src/cli/train-search.ts')
for (const [name, text] of Object.entries(await weightFiles(questionFile)))
  writeFileSync(join(WEIGHTS, `${name}.txt`), text)
console.log('Wrote the weights of the search.')
