import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate'

// One invented tree, written out in each of BattleScribe's schemas and as New Recruit's JSON.

const node =
  (type) =>
  (name, cost = 0, facts = {}, ...children) => ({ type, name, cost, number: 1, ...facts, children })
export const unit = node('unit')
export const model = node('model')
export const upgrade = node('upgrade')

export const SCHEMAS = ['1.14b', '1.15', '2.00', '2.01', '2.02', '2.03']

const escaped = (text) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;')

function statsOf({ name, W, HP, stat, profile = name, kind, weapon }) {
  const stats = [...(W ? [['W', W]] : []), ...(HP ? [['HP', HP]] : []), ...(stat ? [stat] : [])]
  if (weapon) return [{ name, kind: 'Weapon', stats: [['Range', '12']] }]
  return stats.length > 0 ? [{ name: profile, kind: kind ?? (HP ? 'Vehicle' : 'Unit'), stats }] : []
}

const costOf = (each) => each.children.reduce((total, child) => total + costOf(child), each.cost)
const totalOf = (units) => units.reduce((total, each) => total + costOf(each), 0)

export function rosterXml(schema, units, { total = totalOf(units), limit, currency = 'pts' } = {}) {
  const isOld = schema < '2'
  const costs = (tag, value) =>
    isOld || value === undefined
      ? ''
      : `<${tag}s><${tag} name=" PL" value="7.0"/><${tag} name="${currency}" value="${value}"/><${tag} name="Cabal Points" value="3"/></${tag}s>`
  const stat = ([name, value]) =>
    schema < '2.02'
      ? `<characteristic name="${name}" value="${value}"/>`
      : `<characteristic name="${name}">${value}</characteristic>`
  const kindAttribute =
    schema === '1.14b' ? 'type' : schema < '2.02' ? 'profileTypeName' : 'typeName'
  const profile = ({ name, kind, stats }) =>
    `<profile name="${escaped(name)}" ${kindAttribute}="${kind}"><characteristics>${stats.map(stat).join('')}</characteristics></profile>`
  const selections = (list) => `<selections>\n${list.map(selection).join('')}</selections>`
  const selection = (each) =>
    `<selection name="${escaped(each.name)}" number="${each.number}" type="${each.type}"` +
    (each.customName ? ` customName="${escaped(each.customName)}"` : '') +
    (isOld ? ` points="${each.cost}">` : '>') +
    '<customNotes>Painted by Private Notes</customNotes>' +
    `<profiles>${statsOf(each).map(profile).join('')}</profiles>` +
    `${selections(each.children)}${costs('cost', each.cost)}</selection>\n`

  const force = (list, inner = '') =>
    schema < '2.01'
      ? `<forces><force name="Host"><categories><category name="Core">${selections(list)}</category></categories>${inner}</force></forces>`
      : `<forces><force name="Host">${selections(list)}${inner}</force></forces>`
  const body =
    schema === '1.14b' ? selections(units) : force(units.slice(0, -1), force(units.slice(-1)))
  const attributes = isOld ? ` points="${total}" pointsLimit="${limit ?? '0.0'}"` : ''
  return `<?xml version="1.0" encoding="UTF-8"?>
<roster name="Ashen Host" battleScribeVersion="${schema}"${attributes} xmlns="http://www.battlescribe.net/schema/rosterSchema">
${costs('cost', total)}${costs('costLimit', limit)}${body}
</roster>`
}

export function rosterJson(units, { limit } = {}) {
  const selection = (each, id) => ({
    id,
    name: each.name,
    customName: each.customName,
    number: each.number,
    type: each.type,
    costs: each.cost ? [{ name: 'pts', value: each.cost }] : undefined,
    profiles: statsOf(each).map(({ name, kind, stats }) => ({
      name,
      typeName: kind,
      characteristics: stats.map(([stat, value]) => ({ name: stat, $text: value })),
    })),
    selections: each.children.map(selection),
  })
  const roster = {
    name: 'Ashen Host',
    costs: [{ name: 'pts', value: totalOf(units) }],
    costLimits: limit && [{ name: 'pts', value: limit }],
    forces: [{ selections: units.map(selection) }],
  }
  return JSON.stringify({ roster }, null, 1)
}

export const zipped = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    mtime: new Date(2020, 0),
    ...options,
  })

/** As a program that streams writes it, with each size after its entry's bytes. */
export function zippedAsStream(files) {
  const chunks = []
  const zip = new Zip((_, chunk) => chunks.push(chunk))
  for (const [name, contents] of Object.entries(files)) {
    const entry = new ZipPassThrough(name)
    zip.add(entry)
    entry.push(Buffer.from(contents), true)
  }
  zip.end()
  return Buffer.concat(chunks)
}

export const WARDEN = model(
  'Ash Warden',
  90,
  { W: 3 },
  upgrade('Ember blade', 25, { weapon: true }),
)
const CINDER_GUARD = unit(
  'Cinder Guard',
  10,
  {},
  model('Guard', 117, { number: 9, W: 1 }, upgrade('Flare gun', 18, { number: 9, weapon: true })),
  model('Guard Leader', 23, { W: 1 }),
  upgrade('Soot Crawler', 35, { HP: 3 }, upgrade('Plough', 5)),
)
const KILN_TANKS = unit(
  'Kiln Tank Squadron',
  0,
  {},
  model('Kiln Tank', 300, { number: 2, HP: 3 }),
  model('Furnace Tank', 150, { HP: 4 }, upgrade('Sponsons', 15)),
)
export const HOST = [unit('Game Type'), WARDEN, CINDER_GUARD, KILN_TANKS]
