// Fails if no code can show one of the texts.
import { unusedTexts } from './lib/find-unused-texts.js'
import { fail } from './lib/run.js'
import { createTypeProgram } from './lib/type-program.js'

const unused = unusedTexts(createTypeProgram())
if (unused.length > 0) {
  fail(
    `Nothing shows these texts. Remove them from each language in locales/.\n${unused.join('\n')}`,
  )
}
