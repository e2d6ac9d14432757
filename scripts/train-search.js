// Learns the search's weights from the example questions in locales/*/search/.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadSource } from './lib/load-source.js'
import { DIGEST_FILE, digestOf, questionFile, WEIGHTS } from './lib/search-questions.js'

const { allLessons, weightFiles } = await loadSource('src/cli/train-search.ts')
const lessons = await allLessons(questionFile)
for (const [name, text] of Object.entries(weightFiles(lessons)))
  writeFileSync(join(WEIGHTS, `${name}.txt`), text)
writeFileSync(DIGEST_FILE, digestOf(lessons))
console.log(`Wrote the weights of the search, learnt from ${lessons.length} examples.`)
