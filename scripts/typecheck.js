// What vue-tsc checks, and then that every text is used. One program serves both, as it is slow to make.
import ts from 'typescript'
import { fail, ROOT } from './lib/run.js'
import { createTypeProgram } from './lib/type-program.js'
import { unusedTexts } from './lib/unused-texts.js'

const program = createTypeProgram()

const errors = ts.getPreEmitDiagnostics(program)
if (errors.length > 0) {
  fail(
    ts.formatDiagnostics(errors, {
      getCanonicalFileName: (name) => name,
      getCurrentDirectory: () => ROOT,
      getNewLine: () => '\n',
    }),
  )
}

const unused = unusedTexts(program)
if (unused.length > 0) {
  fail(`Nothing shows these texts. Remove them from each file in locales/.\n${unused.join('\n')}`)
}
