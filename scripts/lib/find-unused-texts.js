import { join } from 'node:path'
import ts from 'typescript'
import { keysIn } from './locale-files.js'
import { ROOT } from './run.js'

/** vite.config.ts writes these into the page, for where the app cannot run. */
const IN_PAGE = ['app.needsScript', 'app.tooOld']

/**
 * @param {ts.Type} type
 * @returns {string[]}
 */
function literalsOf(type) {
  const members = type.isUnion() ? type.types : [type]
  return members.flatMap((member) => (member.isStringLiteral() ? member.value : []))
}

/**
 * @param {ts.Program} program
 * @param {string} name A type that src/text/keys.ts exports.
 * @returns {ts.Type}
 */
function keyType(program, name) {
  const declared = program
    .getSourceFile(join(ROOT, 'src/text/keys.ts'))
    ?.statements.filter(ts.isTypeAliasDeclaration)
    .find((alias) => alias.name.text === name)
  if (!declared) throw new Error(`src/text/keys.ts has no type ${name}`)
  return program.getTypeChecker().getTypeAtLocation(declared)
}

/**
 * @param {ts.Program} program
 * @returns {ts.Expression[]} The app's strings, templates and arguments of calls.
 */
function possibleKeys(program) {
  /** @type {ts.Expression[]} */
  const found = []
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) found.push(node)
    if (ts.isCallExpression(node)) found.push(...node.arguments)
    ts.forEachChild(node, visit)
  }
  const source = join(ROOT, 'src/').replaceAll('\\', '/')
  for (const file of program.getSourceFiles()) if (file.fileName.startsWith(source)) visit(file)
  return found
}

/**
 * The keys that no expression can have where a `TextKey` is expected. An open group that the app
 * uses is left to tests/unit/open-text-groups.test.ts, which has the data.
 * @param {ts.Program} program
 * @returns {string[]}
 */
export function unusedTexts(program) {
  const checker = program.getTypeChecker()
  const expressions = possibleKeys(program).map((node) => ({
    node,
    expected: checker.getContextualType(node)?.getNonNullableType(),
  }))

  /** @param {ts.Type} type */
  function valuesGivenAs(type) {
    const given = expressions
      .filter(({ expected }) => expected === type)
      .map(({ node }) => literalsOf(checker.getTypeAtLocation(node)))
    // What may be almost any key only passes on one that was given elsewhere.
    const most = literalsOf(type).length / 2
    return given.filter((values) => values.length <= most).flat()
  }

  const textKey = keyType(program, 'TextKey')
  const keys = literalsOf(textKey)
  const open = valuesGivenAs(keyType(program, 'OpenGroup')).flatMap((group) => keysIn(group, keys))
  const used = new Set([...valuesGivenAs(textKey), ...open, ...IN_PAGE])
  return keys.filter((key) => !used.has(key)).sort()
}
