// The words by which a title, a heading or a total is told from a unit that looks the same.

const LONGEST_PHRASE = 80

/** One name is put to several of these tests in a row. */
let last = { text: '', words: '' }

/** Lower case, without accents, numbers or punctuation. */
function wordsOf(text: string): string {
  if (text !== last.text) {
    const plain = text.slice(0, LONGEST_PHRASE).normalize('NFD').replace(/\p{M}/gu, '')
    last = { text, words: (plain.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ') }
  }
  return last.words
}

function oneOf(phrases: string, tail = '$'): RegExp {
  return new RegExp(`^(?:${phrases.trim().split(/,\s*/).join('|')})${tail}`)
}

const HEADING = oneOf(
  `hqs?, headquarters?, troops?, elites?, fast( attack)?, heavy( support)?, platoon, flyers?, lords? of war,
  fortifications?, (dedicated )?transports?, (epic )?hero(es)?, characters?, battleline, infantry,
  vehicles?, monsters?, beasts?, mounted, swarms?, aircraft, other( datasheets| units)?, units,
  all(ies|ied units|ied detachment), (primary|main) detachment, core, special, rare, lords, leaders?,
  mercenaries, war ?machines?, artillery, cavalry, regiments( of renown)?, terrain, (kern|elite|seltene )einheit(en)?, kommandanten, warband, behemoths?, (general s )?regiment, auxiliar(y|ies), faction terrain,
  attached units?, unites? attachees?, configuration, no force org slot,
  standard, sturm, unterstutzung, charaktermodelle, held(en)?, truppen, kern, qg, personnages?, troupes,
  attaque rapide, soutien, ligne, autres fiches techniques, personajes, personaggi`,
  '(?: (?:choices?|units|slots?|(?<!infantry |cavalry )section))?$',
)

const QUALIFIER =
  '(?:grand|army|list|roster|unit|points?|pts|cost|punkte|des|der|de|du|la|l|of|in|for|the|my|puntos|armee|used|spent)'
const TOTAL = new RegExp(
  `^(?:${QUALIFIER} )*(?:total|totale?s?|totaal|totalt|sum|summ?[ae]|somme|razem|yhteensa|gesamt\\p{L}*|insgesamt)(?: ${QUALIFIER})*$|^(?:army |list |unit )?(?:points|pts|punkte|cost|kosten)(?: used| spent| cost| value)?$|^gesamtpunkt|^(?:ins)?gesamt\\p{L}* (?:punkte|de[rs])\\b|\\bzusammen$`,
  'u',
)

const BATTLE_SIZE = oneOf(
  `strike force, incursion, onslaught, combat patrol, force de frappe, offensive, patrouille,
  einsatzverband, kampfpatrouille, fuerza de choque, forza d attacco, (points? |pts )?limit, max(imum)? points, agreed points,
  punktelimit, battle size.*, game (size|type).*, (army )?size`,
)

const FOOTER = oneOf(
  `(invalid |valid )?(exported|created|generated|made|built|printed|powered) (with|by|on|using|from|at), exporte avec,
  exportiert mit, erstellt mit, exportado con`,
  '\\b',
)

/** These stand before a colon. */
const REMARK_KEY = oneOf(
  `(army |list |data |app |server )?(version|name|faction|subfaction|type|notes?), faction keywords?, factions? used,
  detachments?( choice| rule)?, warlord, enhancements?, secondar(y|ies), number of units, drops,
  (total )?(wounds|models?( count)?|modelle|command points|cp|pl|power ?level)( .*armee)?, posts, joined, reinforced units, allies,
  points (left|remaining), remaining, player( name)?, team( name)?, date, round, table, event,
  edition, allegiance, app, data, selections, categories, rules, battlefield role, models in army,
  (member(ship)?|player|itc|bcp)( (id|number|no))?, phone, e ?mail, club, cabal points,
  (starting|pre game|remaining) (command points|cp), reinforcement points, auxiliaries`,
)

export function isHeadingName(name: string): boolean {
  return HEADING.test(wordsOf(name))
}

/** What may stand before a unit's name and a colon. A tournament list numbers its slots. */
export function isSlotName(name: string): boolean {
  return isHeadingName(name) || /^(warlord|unit( name)?|name|\p{L}{2,4}\d+)$/iu.test(name)
}

export function isSubtotalName(name: string): boolean {
  return /. total$|^(total|gesamt|summe) .|subtotal|zwischensumme|^(platoon|company|detachment|force) (points|pts|cost)$/.test(
    wordsOf(name),
  )
}

export function isPointsLeft(name: string): boolean {
  return /^(points? |pts )?(left( over)?|remaining|remainder|spare|unspent|reinforcement)( points?| pts)?$/.test(
    wordsOf(name),
  )
}

export function isTotalName(name: string): boolean {
  return TOTAL.test(wordsOf(name.replace(/\(.*\)/, '')))
}

export function isBattleSize(name: string): boolean {
  return BATTLE_SIZE.test(wordsOf(name))
}

/** It ends a list: a builder's last line, or a "vs" before the next. */
export function isFooter(text: string): boolean {
  return FOOTER.test(wordsOf(text)) || /^(vs\.?|versus|gegen|contre)$/i.test(text)
}

/** It says something of the list, or of the unit above, and is no unit itself. */
export function isRemark(text: string): boolean {
  const [, key] = /^([^:]{1,30}):\s*\S/.exec(text) ?? []
  return (
    isFooter(text) || /^\W*(https?:|www\.)/i.test(text) || (!!key && REMARK_KEY.test(wordsOf(key)))
  )
}

export function isComment(text: string): boolean {
  return /^(\/[/*]|<!--|[;%] )/.test(text)
}

/** A player speaking, even of points: "That leaves me 25 points." */
export function isTalk(text: string): boolean {
  const words = wordsOf(text)
  return (
    words.split(' ').length > 3 &&
    (/\?$|[^)\]]:$/.test(text) ||
      /^(hi|hello|hallo|salut)\b|\b(me|my|i (have|am|m|ve)|ich|meine?|voici)\b/.test(words))
  )
}

/** Talk around a list, such as "Here is my list:" or "Any thoughts?". */
export function isSentence(text: string): boolean {
  return (
    /[?:]$|(\S+ ){3}\S*[.!]$/.test(text.slice(-LONGEST_PHRASE)) || text.split(' ', 11).length > 10
  )
}

export function isArmyName(name: string): boolean {
  return /\b(army|list|roster|armee|armeeliste|liste|detachment|tournament)\b/.test(wordsOf(name))
}
