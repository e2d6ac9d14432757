import { SaxesParser } from 'saxes'
import { LIMITS } from '@/core/model/limits'
import { BOUNDS, Refusal } from '../common/refusal'
import { isCatalogueRoot, isUnit, selectionFrom, type RosterNode } from './selections'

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
  let [selectionDepth, units, ended] = [0, 0, false]

  parser.ENTITIES.nbsp = ' '
  parser.on('opentag', (tag) => {
    const { attributes } = tag
    const name = localName(tag)
    if (name === 'selection') selectionDepth++
    // With no listener the parser skips the rules text, which is most of a roster.
    if (name === 'characteristic') parser.on('text', addText)
    if (open.length >= BOUNDS.depth) throw new Refusal('too-deep')
    if (open.length > 0) return void open.push(enter(open.at(-1) ?? null, name, attributes))
    if (name !== 'roster') throw new Refusal(isCatalogueRoot(name) ? 'catalogue' : 'other-data')
    open.push(Object.assign(roster, attributes))
  })
  parser.on('closetag', (tag) => {
    const [node, name] = [open.pop(), localName(tag)]
    if (name === 'characteristic') parser.off('text')
    // Counted here as well as later, so that a huge file need not be read to its end.
    if (name === 'selection' && --selectionDepth === 0 && node && isUnit(selectionFrom(node)))
      units++
    if (units > LIMITS.units) throw new Refusal('too-many-units')
  })
  function addText(content: string): void {
    const node = open.at(-1)
    if (typeof node?.$text === 'string') node.$text += content
  }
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

function localName({ name }: { name: string }): string {
  return name.slice(name.indexOf(':') + 1)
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
