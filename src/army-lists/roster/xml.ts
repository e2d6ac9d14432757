import { SaxesParser } from 'saxes'
import { BOUNDS, Refusal } from '../refusal'
import { isCatalogueRoot, type RosterNode } from './tree'

/** The elements that are kept, each under the wrapper's name, as New Recruit's JSON has them. */
const LISTS = new Map([
  ['force', 'forces'],
  ['category', 'categories'],
  ['selection', 'selections'],
  ['cost', 'costs'],
  ['costLimit', 'costLimits'],
  ['profile', 'profiles'],
  ['characteristic', 'characteristics'],
])
const WRAPPERS = new Set(LISTS.values())

/** Faults in text that nothing is read from, which builders and editors do leave. */
const HARMLESS = /disallowed character\.|undefined entity|malformed character entity/

export function parseXmlRoster(text: string): RosterNode {
  // Nothing in a DOCTYPE is ever read, so that it can define no entity.
  if (/<!DOCTYPE/i.test(text)) throw new Refusal('doctype')
  const parser = new SaxesParser()
  const roster: RosterNode = {}
  /** A wrapper stands for its parent, and null for an element that is not kept. */
  const open: (RosterNode | null)[] = []
  let ended = false

  parser.ENTITIES.nbsp = ' '
  parser.on('opentag', ({ name: qualified, attributes }) => {
    const name = qualified.slice(qualified.indexOf(':') + 1)
    if (open.length >= BOUNDS.depth) throw new Refusal('too-deep')
    if (open.length > 0) return void open.push(enter(open.at(-1) ?? null, name, attributes))
    if (name !== 'roster') throw new Refusal(isCatalogueRoot(name) ? 'catalogue' : 'other-data')
    open.push(Object.assign(roster, attributes))
  })
  parser.on('closetag', () => open.pop())
  const addText = (content: string): void => {
    const node = open.at(-1)
    if (typeof node?.$text === 'string') node.$text += content
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('error', ({ message }) => {
    if (HARMLESS.test(message)) return
    const stopsShort = ended && !/<\/(\w+:)?roster\s*>\s*$/.test(text.slice(-200))
    throw stopsShort ? new Refusal('cut-off') : new Refusal('malformed', String(parser.line))
  })

  parser.write(text)
  ended = true
  parser.close()
  return roster
}

function enter(
  parent: RosterNode | null,
  name: string,
  attributes: Record<string, string>,
): RosterNode | null {
  if (WRAPPERS.has(name)) return parent
  const list = LISTS.get(name)
  if (!parent || !list) return null
  const node: RosterNode = name === 'characteristic' ? { ...attributes, $text: '' } : attributes
  const siblings = parent[list]
  if (Array.isArray(siblings)) siblings.push(node)
  else parent[list] = [node]
  return node
}
