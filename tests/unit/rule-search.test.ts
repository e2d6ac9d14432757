import { describe, expect, it } from 'vitest'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { standardOf } from '@/core/rulesets/catalogue'
import { referenceFor } from '@/features/reference/cards/card-texts'
import { finderFor } from '../support/search-adapter'

const SEARCHES = {
  'en, from Home': {
    'stak forest': 'stacking',
    'how many planes in a town': 'basing',
    AA: 'flak',
    tie: 'verdict',
    steal: 'loot',
    'still in reserve': 'fleeing',
    kamikaze: 'kamikaze',
    'bomb airbase': 'bombing',
    'convoy losses': 'convoys',
    'abandoned vehicle': 'abandoning',
    'drop pod': 'army-lists',
    'burma road': 'levy',
    stac: 'stacking',
    factory: 'factory',
    'tank cost': 'costs',
    retreat: 'retreat',
    'how many tanks in a forest': 'stacking',
  },
  'en, global-1940 from Home': { AA: 'anti-aircraft', blitz: 'blitz', stacking: 'stacking' },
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
    AA: 'anti-aircraft',
    kamikaze: 'kamikaze',
    kamikazee: 'kamikaze',
    blitz: 'blitz',
    retreat: 'retreat',
    'who wins': 'ending',
    'sub surprise strike': 'submarines',
    'when can america declare war': 'wars',
    'attack spain': 'neutrals',
    'national objectives': 'objectives',
    SBR: 'bombing',
    scramble: 'scrambling',
    'industrial complex': 'factory',
    'just captured, can I build': 'holding',
    'victory cities to win': 'ending',
    'capital falls': 'capitals',
  },
  'en, unit-points': {
    'who wins': 'verdict',
    'moral victory': 'verdict',
    'running away': 'fleeing',
    'still in reserve': 'fleeing',
    'is 149 a draw': 'verdict',
    'hull points': 'unit-points',
    'split squad': 'combat-squads',
    blob: 'combined-units',
    sqadron: 'squadrons',
    'attached character': 'combined-units',
  },
  'de, from Home': {
    'stapeln wald': 'stacking',
    'wie viele Flugzeuge in einer Stadt': 'basing',
    unentschieden: 'verdict',
    plundern: 'loot',
    fliehen: 'retreat',
    'Luftbasis bombardiren': 'bombing',
    reparieren: 'repair',
    Panzerkosten: 'costs',
    Fabrikschaden: 'factory',
  },
  'fr, victory': { DCA: 'flak' },
  'fr, from Home': {
    'empilement foret': 'stacking',
    'combien d’avions dans un bourg': 'basing',
    egalite: 'verdict',
    voler: 'loot',
    'encore en réserve': 'fleeing',
    'bombarder une base aérienne': 'bombing',
    usine: 'factory',
  },
}

function finderAt(where) {
  const [language, place] = where.split(', ')
  const game = RULESET_IDS.find((id) => place.startsWith(id)) ?? 'block-campaign'
  return finderFor(language, game, { isFromHome: place.endsWith('from Home') })
}

describe('searching the reference', () => {
  it.each(Object.entries(SEARCHES))('puts the right card first (%s)', async (where, searches) => {
    const find = await finderAt(where)
    const firsts = Object.keys(searches).map((query) => [query, find(query)[0]?.id])
    expect(Object.fromEntries(firsts)).toEqual(searches)
  })

  it.each(['en', 'de', 'fr'])('finds each card first by its own title (%s)', async (language) => {
    for (const id of RULESET_IDS) {
      const find = await finderFor(language, id)
      const { rules, setup } = await standardOf(id)
      const astray = referenceFor(rules, setup).filter(
        (card) => find(card.title)[0]?.id !== card.id,
      )
      expect.soft(astray.map(({ title }) => `${id}: ${title} → ${find(title)[0]?.id}`)).toEqual([])
    }
  })

  it('offers inside a game only the cards that the game has', async () => {
    const queries = ['blitz', 'kamikaze', 'stacking', 'squadron', 'flak', 'retreat', 'convoys']
    for (const id of RULESET_IDS) {
      const find = await finderFor('en', id)
      expect(queries.flatMap(find).filter(({ rules }) => rules.id !== id)).toEqual([])
    }
  })

  it('from Home, gives another game’s card last, or first where its own do not fit', async () => {
    const find = await finderAt('en, from Home')
    const found = (query) => find(query).map(({ id, rules }) => `${rules.id} ${id}`)
    expect(found('retreat')).toEqual(['block-campaign retreat'])
    expect(found('fleeing').at(0)).toBe('block-campaign retreat')
    expect(found('fleeing').at(-1)).toBe('unit-points fleeing')
    expect(found('scramble from an air base').at(0)).toBe('global-1940 scrambling')
  })

  it('leads with the detail that was asked about, where the answer does not fit', async () => {
    const find = await finderFor('en', 'global-1940')
    const [{ closer }] = find('can a damaged carrier launch planes')
    expect(closer.text).toBe('A damaged carrier launches and lands no planes.')
    expect(find('how many planes can scramble')[0]).toMatchObject({
      closer: undefined,
      answer: { text: expect.stringContaining('[3 planes]') },
    })
  })

  it('reads only the start of a very long text', async () => {
    const find = await finderFor('en', 'global-1940')
    expect(find('kamikaze '.repeat(40) + 'blitz '.repeat(100_000))[0].id).toBe('kamikaze')
  })

  it('finds nothing for nonsense, or for punctuation alone', async () => {
    const find = await finderAt('en, from Home')
    expect(['xqzzyw', '?!', '(*'].flatMap(find)).toEqual([])
  })
})
