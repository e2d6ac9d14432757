import { dirname, join, relative, resolve, sep } from 'node:path'
import { FOLDER_ROWS, NARROWER, PROTOCOL_USERS } from './source-folders.js'

const SOURCE = resolve(import.meta.dirname, '../../src')

/** @type {(file: string) => string} */
const folderOf = (file) => relative(SOURCE, dirname(file)).replaceAll(sep, '/')

/** @type {(folder: string) => number} */
const rowOf = (folder) =>
  FOLDER_ROWS.findIndex((row) => row.includes(folder) || row.includes(`${dirname(folder)}/*`))

/**
 * @param {string} from
 * @param {string} to
 * @returns {string | undefined} Why the one folder may not import the other.
 */
function faultOf(from, to) {
  if (from === to || (to.startsWith('..') && !to.startsWith('../bin'))) return undefined
  if (to.startsWith('../bin'))
    return to === '../bin/protocol' && PROTOCOL_USERS.test(from)
      ? undefined
      : 'Of bin/, only the protocol is shared, and only with the code that links phones.'
  if (rowOf(to) >= rowOf(from))
    return `${from} may not import ${to}, which is not above it in scripts/lib/source-folders.js.`
  const [own, other] = [from, to].map((folder) => folder.match(/^features\/[^/]+/)?.[0])
  if (own && other && own !== other) return 'No feature imports another.'
  return NARROWER.find(({ folder, only }) => folder.test(from) && !only.test(to))?.why
}

/**
 * Holds every import to the order of the folders, also a dynamic one and a worker's address.
 * @type {import('eslint').Rule.RuleModule}
 */
export const folderOrder = {
  meta: { type: 'problem', schema: [] },
  create({ filename, report }) {
    const from = folderOf(filename)
    if (rowOf(from) < 0) {
      const message = `Give ${from || 'this file'} a place in scripts/lib/source-folders.js.`
      return { Program: (node) => report({ node, message }) }
    }
    /** @type {(node: import('estree').Literal) => void} */
    const check = (node) => {
      const path = String(node.value)
      if (!/^(@|\.\.?)\//.test(path)) return
      const file = path.startsWith('@')
        ? join(SOURCE, path.slice(2))
        : join(dirname(filename), path)
      const message = faultOf(from, folderOf(file))
      if (message) report({ node, message })
    }
    return {
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source':
        check,
      'NewExpression[callee.name="URL"] > Literal': check,
      'TSImportType Literal': check,
    }
  },
}
