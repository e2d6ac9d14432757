// The printed rules played out with dice, unit by unit. It shares no code with the solver.

export function seededDie(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * 6)
  }
}

const is = (id) => (unit) => unit.id === id
const isPlane = (unit) => unit.domain === 'air'
const isHelpless = (unit) => unit.id === 'aaa' || unit.id === 'transport'

/** One die for each unit that has a value, with what its hit may strike. */
function diceOf(units, attacks) {
  let guns = units.filter(is('artillery')).length
  let escorts = units.filter(({ id }) => id === 'tank' || id === 'fighter').length
  const hasDestroyer = units.some(is('destroyer'))
  return units
    .map((unit) => {
      let value = attacks ? unit.stats.attack : unit.stats.defence
      if (attacks && /infantry$/.test(unit.id) && guns-- > 0) value = 2
      if (attacks && unit.id === 'tactical-bomber' && escorts-- > 0) value = 4
      const mayStrike = (target) =>
        unit.id === 'submarine'
          ? !isPlane(target)
          : !isPlane(unit) || hasDestroyer || target.id !== 'submarine'
      return { id: unit.id, value, mayStrike }
    })
    .filter(({ value }) => value > 0)
}

/** Takes each loss that an augmenting path can find a hit for. */
function suffer(units, hits) {
  const losses = [
    ...units.filter(({ life }) => life > 1),
    ...units.filter(({ id }) => id !== 'transport'),
    ...units.filter(is('transport')),
  ]
  const struck = hits.map(() => undefined)
  const match = (unit, tried) =>
    hits.some((hit, index) => {
      if (tried.has(index) || !hit.mayStrike(unit)) return false
      tried.add(index)
      if (struck[index] && !match(struck[index], tried)) return false
      struck[index] = unit
      return true
    })
  for (const unit of losses) match(unit, new Set())
  for (const unit of struck) if (unit) unit.life--
  return units.filter(({ life }) => life > 0)
}

export function playBattle(types, { at, landed, keepLandUnit, rounds = Infinity, ...sides }, die) {
  const muster = (pairs) =>
    pairs.flatMap(([id, count]) => {
      const { domain, stats, cost } = types.find(is(id))
      return Array.from({ length: count }, () => ({
        id,
        domain,
        stats,
        cost,
        life: stats.hitPoints,
      }))
    })
  const roll = (dice) => dice.filter(({ value }) => die() <= value)
  const worth = (units) => units.reduce((total, { cost }) => total + cost, 0)
  const isOffshore = ({ domain }) => at === 'land' && domain === 'sea'

  const mustered = muster(sides.attacker)
  let attackers = mustered.filter((unit) => !isOffshore(unit))
  let defenders = muster(sides.defender)
  const before = [worth(attackers), worth(defenders)]
  const soldiers = attackers.filter(({ domain }) => domain === 'land')
  if (keepLandUnit && soldiers.length > 0)
    attackers = [...attackers.filter((unit) => unit !== soldiers.at(-1)), soldiers.at(-1)]
  let shelling = diceOf(mustered.filter(isOffshore), true)
    .sort((a, b) => b.value - a.value)
    .slice(0, Math.min(landed ?? Infinity, soldiers.length))

  const shots = Math.min(3 * defenders.filter(is('aaa')).length, attackers.filter(isPlane).length)
  for (let shot = 0; shot < shots; shot++)
    if (die() === 1) attackers.splice(attackers.findIndex(isPlane), 1)

  const reaches = (dice, unit) => dice.some(({ mayStrike }) => mayStrike(unit))
  let isStopped = false
  for (let round = 0; ; round++) {
    const [attack, defence] = [diceOf(attackers, true), diceOf(defenders, false)]
    const goesOn =
      defenders.some((unit) => !isHelpless(unit) && reaches(attack, unit)) ||
      attackers.some((unit) => !isHelpless(unit) && reaches(defence, unit))
    if (!goesOn) {
      defenders = defenders.filter((unit) => !reaches(attack, unit))
      attackers = attackers.filter((unit) => !reaches(defence, unit))
      break
    }
    if ((isStopped = round >= rounds)) break

    const surprises = [!defenders.some(is('destroyer')), !attackers.some(is('destroyer'))]
    for (const early of [true, false]) {
      const [byAttacker, byDefender] = [diceOf(attackers, true), diceOf(defenders, false)].map(
        (dice, side) =>
          roll(dice.filter(({ id }) => (id === 'submarine' && surprises[side]) === early)),
      )
      defenders = suffer(defenders, early ? byAttacker : [...byAttacker, ...roll(shelling)])
      attackers = suffer(attackers, byDefender)
    }
    shelling = []
  }

  const [attackerLeft, defenderLeft] = [attackers.length > 0, defenders.length > 0]
  return {
    win: attackerLeft && !defenderLeft,
    loss: defenderLeft && !attackerLeft,
    mutual: !attackerLeft && !defenderLeft,
    stalemate: attackerLeft && defenderLeft && !isStopped,
    stopped: isStopped,
    takes: !defenderLeft && attackers.some(({ domain }) => domain === 'land'),
    attackerLoss: before[0] - worth(attackers),
    defenderLoss: before[1] - worth(defenders),
    attackerUnits: attackers.length,
    defenderUnits: defenders.length,
  }
}
