import { describe, expect, it } from 'vitest'
import { RULESET_IDS } from '@/core/model/vocabulary'
import { STANDARDS } from '@/core/rulesets/catalogue'
import { referenceFor, withCardsOf } from '@/features/reference/cards/card-texts'
import { cardFinder, markedIn } from '@/features/reference/find-cards'
import { loadAllMessages, setLocale } from '@/text/i18n'

const SEARCHES = {
  'en, from Home': {
    'stak forest': 'stacking',
    'how many planes in a town': 'basing',
    AA: 'flak',
    tie: 'verdict',
    steal: 'loot',
    fleeing: 'fleeing',
    'bomb airbase': 'bombing',
    'convoy losses': 'convoys',
    'immobilised tank': 'abandoning',
    'drop pod': 'army-lists',
    'burma road': 'levy',
    stac: 'stacking',
    factory: 'factory',
    'tank cost': 'costs',
    retreat: 'combat',
    'how many tanks in a forest': 'stacking',
  },
  'en, global-1940 from Home': { AA: 'battles', tie: 'ending', stacking: 'stacking' },
  'en, block-campaign': {
    'how many units fit in a swamp': 'stacking',
    overstacked: 'stacking',
    'planes on a carrier': 'basing',
    'who shoots first': 'combat',
    'anti-aircraft': 'flak',
    'tank in the desert': 'armor',
    'armour firepwer': 'armor',
    'crossing a hex side': 'hexside',
    'how much is a battleship': 'costs',
    'replace steps': 'costs',
    'fix factory': 'repair',
    reapir: 'repair',
    'max spend': 'spending-cap',
    plunder: 'loot',
    'retake my ally’s city': 'liberation',
    surrounded: 'supply',
    'can I save money': 'income',
    'we forgot a capture': 'corrections',
    'when is a base knocked out': 'damage',
    'build a harbour': 'building',
    'how far can I move': 'movement',
    'HALF STRENGTH': 'unit-points',
  },
  'en, victory': {
    tie: 'ending',
    'how do I win': 'ending',
    'who starts': 'initiative',
    intiative: 'initiative',
    'convert resorce': 'resources',
  },
  'en, global-1940': {
    AA: 'battles',
    'sub surprise strike': 'battles',
    'when can america declare war': 'wars',
    'attack spain': 'neutrals',
    'national objectives': 'objectives',
    SBR: 'bombing',
    scramble: 'building',
    'industrial complex': 'factory',
    'just captured, can I build': 'holding',
    'victory cities to win': 'ending',
    'capital falls': 'capture',
  },
  'en, unit-points': {
    'running away': 'fleeing',
    'still in reserve': 'fleeing',
    'is 149 a draw': 'verdict',
    'hull points': 'unit-points',
    'split squad': 'combat-squads',
    blob: 'combined-units',
    sqadron: 'squadrons',
    'attached character': 'army-lists',
  },
  'de, from Home': {
    'stapeln wald': 'stacking',
    'wie viele Flugzeuge in einer Stadt': 'basing',
    unentschieden: 'verdict',
    plundern: 'loot',
    fliehen: 'fleeing',
    'Luftbasis bombardiren': 'bombing',
    reparieren: 'repair',
    Panzerkosten: 'costs',
    Fabrikschaden: 'factory',
  },
  'fr, from Home': {
    'empilement foret': 'stacking',
    'combien d’avions dans un bourg': 'basing',
    egalite: 'verdict',
    voler: 'loot',
    fuite: 'fleeing',
    'bombarder une base aérienne': 'bombing',
    DCA: 'flak',
    usine: 'factory',
  },
}

async function finderFor(where) {
  const [language, place] = where.split(', ')
  await Promise.all([setLocale(language), loadAllMessages()])
  const all = await Promise.all(RULESET_IDS.map((id) => STANDARDS[id]()))
  const { rules, setup } = all.find(({ rules }) => place.startsWith(rules.id)) ?? all[0]
  return cardFinder(withCardsOf(referenceFor(rules, setup), place.endsWith('from Home') ? all : []))
}

describe('searching the reference', () => {
  it.each(Object.entries(SEARCHES))('puts the right card first (%s)', async (where, searches) => {
    const find = await finderFor(where)
    const firsts = Object.keys(searches).map((query) => [query, find(query)[0]?.id])
    expect(Object.fromEntries(firsts)).toEqual(searches)
  })

  it.each(['en', 'de', 'fr'])('finds each card first by its own title (%s)', async (language) => {
    for (const id of RULESET_IDS) {
      const find = await finderFor(`${language}, ${id}`)
      const { rules, setup } = await STANDARDS[id]()
      const astray = referenceFor(rules, setup).filter(
        (card) => find(card.title)[0]?.id !== card.id,
      )
      expect.soft(astray.map(({ title }) => `${id}: ${title} → ${find(title)[0]?.id}`)).toEqual([])
    }
  })

  it('marks the words that it found a card by', async () => {
    const [{ terms }] = (await finderFor('en, global-1940'))('can subs hit PLANES')
    const runs = markedIn('They never hit planes, nor an Airplane.', terms)
    expect(runs.map(({ words, isMarked }) => (isMarked ? `[${words}]` : words)).join('')).toBe(
      'They never [hit] [planes], nor an Airplane.',
    )
    const [stacking] = (await finderFor('en, victory'))('stak forest')
    expect(stacking.terms.toSorted()).toEqual(['forest', 'stack'])
  })

  it('finds nothing for nonsense, or for punctuation alone', async () => {
    const find = await finderFor('en, from Home')
    expect(['xqzzyw', '?!', '(*'].flatMap(find)).toEqual([])
  })
})
