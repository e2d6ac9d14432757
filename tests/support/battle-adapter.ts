import { Battle, squadron } from './battle'

// Plays a `unit-points` case through the actions that the screens record.

const profile = ({ cost = 0, models, wounds, hullPoints }) => ({ cost, models, wounds, hullPoints })

function listed(unit) {
  if (unit.squadron?.length > 1) return [squadron('Squadron', ...unit.squadron.map(profile))]
  return (unit.combined ?? unit.squadron ?? [unit.combatSquads ?? unit]).map(profile)
}

function play(battle, unit, ids) {
  const [id] = ids
  const count = (lost = 0, part, fate = unit.fate) =>
    (lost || fate) && battle.count(id, { lost, fate }, part)
  if (ids.length > 1) battle.record({ kind: 'combine-squads', units: ids })
  if (unit.combatSquads) {
    battle.record({ kind: 'split-squad', unit: id })
    for (const part of [0, 1]) count(unit.lost?.[part], part)
  } else if (unit.squadron?.length > 1) {
    count(0)
    for (const [part, { lost = 0, fate, abandoned }] of unit.squadron.entries()) {
      if (lost || fate) battle.count(id, { lost, fate }, part)
      if (abandoned) battle.abandon(id, part)
    }
  } else {
    const single = unit.squadron?.[0] ?? unit
    count(single.lost, undefined, single.fate ?? unit.fate)
  }
}

export function unitPointsBattle({ limit, armies }) {
  const battle = new Battle().agree(limit)
  for (const [seat, { units = [], bonus }] of armies.entries()) {
    const { id: player, side } = battle.state.players[seat]
    battle.field(player, units.flatMap(listed))
    let next = 0
    for (const unit of units)
      play(
        battle,
        unit,
        listed(unit).map(() => `${player}-${next++}`),
      )
    if (bonus) battle.bonus(side, bonus)
  }
  const { winner } = battle.record({ kind: 'finish' }).state.result
  return { scores: battle.totals, verdict: { a: 'first', b: 'second' }[winner] ?? 'draw' }
}
