import { describe, expect, it } from 'vitest'
import { slotsOf, statusOf } from '@/core/places/buildings'
import { defaultSetup } from '@/core/rulesets/block-campaign/standard'
import { BUILDINGS } from '@/core/rulesets/common/sections'
import { BLUE, GREEN, placeOf, RED, seated, steps, Table } from '../support/table'

const CAMP = ['p2-north-city', 'training-camp']
const FACTORY = ['p2-capital', 'factory']

describe('bombing', () => {
  it.each([
    [3, 3, 'functional', 3],
    [4, 4, 'deactivated', 0],
    [7, 7, 'deactivated', 0],
    [8, 8, 'destroyed', 0],
    [13, 8, 'destroyed', 0],
  ])('%i on a facility leaves %i damage, %s', (hits, damage, status, slots) => {
    const camp = new Table().raid(...CAMP, hits).building(...CAMP)
    expect([camp.damage, statusOf(BUILDINGS, camp), slotsOf(BUILDINGS, camp)]).toEqual([
      damage,
      status,
      slots,
    ])
  })

  it.each([
    [6, 6, 4],
    [10, 10, 0],
    [25, 20, 0],
  ])('%i on a factory leaves %i damage and %i slots', (hits, damage, slots) => {
    const factory = new Table().raid(...FACTORY, hits).building(...FACTORY)
    expect([factory.damage, slotsOf(BUILDINGS, factory), factory.destroyed]).toEqual([
      damage,
      slots,
      false,
    ])
  })

  const rolled = (defenceDice, bombDice) => ({
    place: 'p2-capital',
    strikes: [
      {
        kind: 'rolled',
        building: 'factory',
        bombers: { tactical: 1, strategic: 2 },
        defenceDice,
        bombDice,
      },
    ],
  })

  it.each([
    ['adds 2 for each strategic bomber', [2, 3, 6], [1, 2, 3], 10],
    ['loses the tactical bomber first', [4, 4, 1], [2, 3], 9],
    ['does nothing when all are downed', [1, 1, 1], [], 0],
  ])('with dice, %s', (_, defenceDice, bombDice, damage) => {
    const table = new Table().play('raid', rolled(defenceDice, bombDice))
    expect(table.building(...FACTORY).damage).toBe(damage)
  })

  it('refuses dice that do not match the bombers', () => {
    expect(new Table().objections('raid', rolled([1, 2, 3], [6, 6, 6]))).toEqual(['malformed'])
  })

  it("objects to a raid on one's own side or on nothing", () => {
    const strikes = [{ kind: 'entered', building: 'training-camp', damage: 1 }]
    const table = new Table().raid(...CAMP, 8)
    expect(table.objections('raid', { place: 'p1-north-city', strikes })).toEqual(['own-side'])
    expect(table.objections('raid', { place: 'p2-north-city', strikes })).toEqual(['no-target'])
  })
})

describe('building and repair', () => {
  const build = (place, building) => ({ place, building })

  it.each([
    ['training-camp', 5],
    ['naval-base', 2],
    ['air-base', 0],
  ])('a %s leaves %i of 10 PP', (building, left) => {
    expect(new Table().play('build', build('p1-outpost', building)).treasuries()[0]).toBe(left)
  })

  it('builds nothing in a new facility until the next turn', () => {
    const table = new Table().play('build', build('p1-south-city', 'training-camp'))
    const order = steps('infantry', 3, 'p1-south-city')
    expect(table.objections('buy', { order })).toEqual(['capacity'])
    expect(table.endTurns(2).objections('buy', { order })).toEqual([])
  })

  it.each([
    [build('p1-port', 'naval-base'), ['exists']],
    [build('p1-capital', 'naval-base'), ['no-coast']],
    [build('p2-port', 'training-camp'), ['not-held']],
    [build('ridge', 'training-camp'), ['no-income']],
    [build('ridge', 'air-base'), []],
    [build('village', 'training-camp'), []],
  ])('%j raises %j', (details, codes) => {
    const setup = defaultSetup()
    setup.places.push(
      placeOf('ridge', { owner: BLUE, kind: 'site', value: 0 }),
      placeOf('village', { owner: BLUE, kind: 'town', value: 0 }),
    )
    expect(new Table({ setup }).objections('build', details)).toEqual(codes)
  })

  it('rebuilds a destroyed facility at full price, and will not repair it', () => {
    const table = new Table().raid(...CAMP, 8).endTurns(1)
    expect(table.objections('repair', { jobs: [{ ...build(...CAMP), points: 1 }] })).toEqual([
      'no-target',
    ])
    table.play('build', build(...CAMP))
    expect(table.building(...CAMP)).toMatchObject({ damage: 0, destroyed: false })
    expect(table.player(RED).treasury).toBe(5)
  })

  it('repairs at 1 a point, at once, and no more than there is', () => {
    const table = new Table().raid(...CAMP, 5).endTurns(1)
    expect(table.objections('repair', { jobs: [{ ...build(...CAMP), points: 6 }] })).toEqual([
      'over-repair',
    ])
    table.play('repair', { jobs: [{ ...build(...CAMP), points: 2 }] })
    expect(table.player(RED).treasury).toBe(8)
    expect(table.objections('buy', { order: steps('infantry', 3, CAMP[0]) })).toEqual([])
  })

  it('repairs several buildings in one go, and checks the funds for them all', () => {
    const table = new Table()
      .raid(...CAMP, 5)
      .raid(...FACTORY, 9)
      .endTurns(1)
    const jobs = (points) => [
      { ...build(...CAMP), points: 5 },
      { ...build(...FACTORY), points },
    ]
    expect(table.objections('repair', { jobs: jobs(6) })).toEqual(['funds'])
    table.play('repair', { jobs: jobs(5) })
    expect([
      table.building(...CAMP).damage,
      table.building(...FACTORY).damage,
      table.player(RED).treasury,
    ]).toEqual([0, 4, 0])
  })

  it('brings a destroyed facility back when its damage is lowered by hand', () => {
    const table = new Table().raid(...CAMP, 8).set({ number: 'damage', ...build(...CAMP) }, 7)
    expect(table.building(...CAMP)).toMatchObject({ damage: 7, destroyed: false })
  })
})

describe('capture', () => {
  it.each([
    [17, [20, 7]],
    [4, [14, 0]],
    [0, [10, 0]],
  ])('loots a factory whose owner has %i', (treasury, after) => {
    const table = new Table().fund(RED, treasury).play('capture', { place: 'p2-capital' })
    expect(table.treasuries()).toEqual(after)
  })

  it('loots nothing from a player in debt', () => {
    const table = new Table().endTurns(1).play('buy', { order: steps('armor', 6) }, ['funds'])
    expect(
      table.play('capture', { actor: BLUE, place: 'p2-capital' }, ['out-of-turn']).treasuries(),
    ).toEqual([20, -2])
  })

  it('takes the factory to 20 and adds 5 to each facility', () => {
    const table = new Table().play('capture', { place: 'p2-capital' })
    expect(table.place('p2-capital').buildings.map(({ damage }) => damage)).toEqual([20, 5])
    expect(table.place('p2-capital').owner).toBe(BLUE)
  })

  it.each([
    [2, false],
    [3, true],
  ])(
    'with %i damage before, destroys: %s; and gives no loot without a factory',
    (damage, destroyed) => {
      const table = new Table().raid(...CAMP, damage).play('capture', { place: CAMP[0] })
      expect(table.building(...CAMP).destroyed).toBe(destroyed)
      expect(table.treasuries()).toEqual([10, 10])
    },
  )

  it('holds loot and the new place back until the next turn', () => {
    const table = new Table().play('capture', { place: 'p2-capital' })
    const repair = { jobs: [{ place: 'p2-capital', building: 'factory', points: 11 }] }
    expect(table.objections('repair', repair)).toEqual(['not-held', 'funds'])
    expect(table.endTurns(2).objections('repair', repair)).toEqual([])
  })

  it("hands an ally's place back, damaged, and the loot to the liberator", () => {
    const table = new Table({ setup: seated('a', 'b', 'a') }).endTurns(1)
    table
      .play('capture', { place: 'p1-capital' })
      .endTurns(1)
      .play('capture', { place: 'p1-capital' })
    expect(table.place('p1-capital').owner).toBe(BLUE)
    expect(table.player(GREEN).treasury).toBe(20)
    expect(table.building('p1-capital', 'air-base').destroyed).toBe(true)
    expect(table.objections('capture', { place: 'p1-port' })).toEqual(['own-side'])
  })

  it('damages a neutral city and has nobody to loot', () => {
    const setup = defaultSetup()
    setup.places.push(placeOf('free', { buildings: ['factory'] }))
    const table = new Table({ setup }).play('capture', { place: 'free' })
    expect(table.building('free', 'factory').damage).toBe(20)
    expect(table.treasuries()).toEqual([10, 10])
  })

  it('neither loots nor damages when the holder is changed by hand', () => {
    const table = new Table().record({
      kind: 'edit-place',
      place: 'p2-capital',
      changes: { owner: BLUE },
    })
    expect(table.treasuries()).toEqual([10, 10])
    expect(table.objections('buy', { order: steps('armor', 1, 'p2-capital') })).toEqual([])
  })
})
