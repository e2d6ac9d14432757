// The words by which a title, a heading or a total is told from a unit that looks the same.

/** Lower case, without accents, numbers or punctuation. */
function wordsOf(text: string): string {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return (plain.match(/\p{L}+/gu) ?? []).join(' ')
}

function oneOf(phrases: string, tail = '$'): RegExp {
  return new RegExp(`^(?:${phrases.trim().split(/,\s*/).join('|')})${tail}`)
}

const HEADING = oneOf(
  `hqs?, headquarters?, troops?, elites?, fast attack, heavy support, flyers?, lords? of war,
  fortifications?, (dedicated )?transports?, (epic )?hero(es)?, characters?, battleline, infantry,
  vehicles?, monsters?, beasts?, mounted, swarms?, aircraft, other( datasheets| units)?, units,
  all(ies|ied units|ied detachment), (primary|main) detachment, core, special, rare, lords, leaders,
  mercenaries, war machines, behemoths?, (general s )?regiment, auxiliar(y|ies), faction terrain,
  attached units?, unites? attachees?, configuration, no force org slot, sub ?total, zwischensumme,
  standard, sturm, unterstutzung, charaktermodelle, helden, truppen, kern, personnages?, troupes,
  attaque rapide, soutien, ligne, autres fiches techniques, personajes, personaggi`,
  '(?: (?:choices?|units|slots?|section))?$',
)

const QUALIFIER =
  '(?:grand|army|list|roster|unit|points?|pts|cost|punkte|des|de|du|puntos|armee|used|spent)'
const TOTAL = new RegExp(
  `^(?:${QUALIFIER} )*(?:total|totale?s?|totaal|sum|summe|suma|somme|gesamt\\p{L}*|insgesamt)(?: ${QUALIFIER})*$|^(?:army |list )?(?:points|pts|punkte)(?: used| spent)?$`,
  'u',
)

const BATTLE_SIZE = oneOf(
  `strike force, incursion, onslaught, combat patrol, force de frappe, offensive, patrouille,
  einsatzverband, kampfpatrouille, fuerza de choque, forza d attacco, (points? |pts )?limit,
  punktelimit, battle size.*, game (size|type).*, (army )?size`,
)

/** These begin a line that says something of the list and nothing of a unit. */
const REMARK = oneOf(
  `(exported|created|generated|made|built|printed) (with|by|on|using|from|at), exporte avec,
  exportiert mit, erstellt mit, exportado con, (app|data) version, https?`,
  '\\b',
)

/** These stand before a colon. */
const REMARK_KEY = oneOf(
  `(army |data |app )?(version|name|faction|subfaction|type), faction keywords?, factions? used,
  detachments?( choice| rule)?, warlord, enhancements?, secondar(y|ies), number of units, drops,
  (total )?(wounds|models?( count)?|command points|cp|pl|power level), reinforced units, allies,
  points (left|remaining), remaining, player( name)?, team( name)?, date, round, table, event,
  edition, allegiance, app, data, notes?`,
)

export function isHeadingName(name: string): boolean {
  return HEADING.test(wordsOf(name))
}

/** What may stand before a unit's name and a colon. A tournament list numbers its characters. */
export function isSlotName(name: string): boolean {
  return isHeadingName(name) || /^(char|warlord)$/.test(wordsOf(name))
}

/** A section's total, or what is left to spend. */
export function isAside(name: string): boolean {
  return /.(?<! sub) total$|^(points? |pts )?(left( over)?|remaining|remainder|spare|unspent)( points?| pts)?$/.test(
    wordsOf(name),
  )
}

export function isConfiguration(name: string): boolean {
  return wordsOf(name) === 'configuration'
}

export function isTotalName(name: string): boolean {
  return TOTAL.test(wordsOf(name.replace(/\(.*\)/, '')))
}

export function isBattleSize(name: string): boolean {
  return BATTLE_SIZE.test(wordsOf(name))
}

export function isRemark(text: string): boolean {
  const [, key] = /^([^:]{1,30}):\s*\S/.exec(text) ?? []
  return REMARK.test(wordsOf(text)) || (!!key && REMARK_KEY.test(wordsOf(key)))
}

export function isArmyName(name: string): boolean {
  return /\b(army|list|roster|armee|armeeliste|liste|detachment|tournament)\b/.test(wordsOf(name))
}
