import { join } from 'node:path'
import { proxyCreateProgram } from '@volar/typescript'
import { createParsedCommandLine, createVueLanguagePlugin } from '@vue/language-core'
import ts from 'typescript'
import { ROOT } from './run.js'

/** @returns {ts.Program} The program that vue-tsc checks, with its Vue files. */
export function createTypeProgram() {
  const path = join(ROOT, 'tsconfig.json').replaceAll('\\', '/')
  const { vueOptions } = createParsedCommandLine(ts, ts.sys, path)
  const { options, fileNames, errors } = ts.parseJsonSourceFileConfigFileContent(
    ts.readJsonConfigFile(path, ts.sys.readFile),
    ts.sys,
    ROOT,
    { allowNonTsExtensions: true },
    path,
    undefined,
    [{ extension: 'vue', isMixedContent: true, scriptKind: ts.ScriptKind.Deferred }],
  )
  const createProgram = proxyCreateProgram(ts, ts.createProgram, () => [
    createVueLanguagePlugin(ts, options, vueOptions, String),
  ])
  return createProgram({
    rootNames: fileNames,
    options,
    host: ts.createCompilerHost(options),
    configFileParsingDiagnostics: errors,
  })
}
