import type { Briefing } from '@/core/events/fixtures'
import { FORMAT } from '@/core/ledger/format'
import type { ArmyList } from '@/core/model/army'
import { sameData } from '@/core/model/plain-data'
import type { Standard } from '@/core/model/setup'
import type { Id } from '@/core/model/values'
import { withStartingArmy } from '@/core/queries/usual-army'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { askToPersist } from '@/platform/persistent-storage'
import { newId } from '@/platform/random'
import { stem } from '@/storage/playthrough'
import { markDeleted } from '@/storage/playthroughs'
import { readGame } from '@/storage/read-ledger'
import { createGame } from '@/storage/write-ledger'
import { t } from '@/text/i18n'
import { useGameList } from './game-list'
import { useNotice } from './notice'
import { usePeople } from './people'
import { tryWrite } from './try-write'

/**
 * The battle of an event's table, which is made only once. A player with no list in the event brings
 * their usual one. Undefined if it could not be stored.
 */
export async function battleFor(
  { fixture, names, limit, marginPercent, mission }: Briefing,
  lists: (ArmyList | undefined)[] = [],
): Promise<Id | undefined> {
  const [gameList, people] = [useGameList(), usePeople()]
  await Promise.allSettled([gameList.refresh(), people.refresh()])
  const id = ['event', fixture.event, fixture.round, ...fixture.entrants]
    .map((part) => String(part).slice(0, 12))
    .join('-')
  const begun = gameList.games.find(({ gameId }) => stem(gameId) === id)

  const players = UNIT_POINTS_SETUP.players.map((player, at) => ({
    ...player,
    name: names[at] ?? player.name,
  }))
  const start: Standard = {
    rules: {
      ...UNIT_POINTS,
      unitPoints: { ...UNIT_POINTS.unitPoints, pointLimit: limit, marginPercent },
    },
    setup: { ...UNIT_POINTS_SETUP, players, limitAgreed: true, mission, fixture },
  }
  const { rules, setup } = players.reduce(
    (armed, player, at) =>
      withStartingArmy(armed, player.id, lists[at] ?? people.usualArmyOf(names[at] ?? '')),
    start,
  )
  const stored = begun && (await readGame(begun.gameId))
  const isSame = sameData([stored?.rules, stored?.setup.mission], [rules, mission])
  if (begun && (isSame || begun.head)) {
    if (!isSame) useNotice().showClosable(t('event.briefingChanged'))
    return begun.copyId
  }
  // Nothing has been recorded in it, so it makes way for the table as it now is.
  if (begun) await tryWrite(() => markDeleted(begun.copyId, Date.now()))
  const copyId = newId()
  const name = t('setup.against', { first: names[0], second: names[1] })
  void askToPersist()
  return (await tryWrite(() =>
    createGame({ id, format: FORMAT, rules, setup }, copyId, name, Date.now()),
  ))
    ? copyId
    : undefined
}
