import { placesCaptured } from '@/core/actions/capture-several'
import { bookNumber } from '@/core/actions/set-number'
import { differences } from '@/core/house-rules/settings'
import type { Played } from '@/core/ledger/course'
import { visibleTo } from '@/core/ledger/visibility'
import { findById, sum } from '@/core/model/lists'
import { buildingIn, type State } from '@/core/model/state'
import { spentOnUnits } from '@/core/production/order'
import { standingOf } from '@/core/queries/standing'
import { t } from '../i18n'
import type { TextKey } from '../keys'
import { changeText, moneyText, signedText } from './amounts'
import { battleHeadline, markHeadline } from './battle-headline'
import { buildingWords } from './buildings'
import { captureHeadline } from './capture-headline'
import { warLine } from './consequences'
import { differenceText, settingLabel } from './house-rules'
import { dotted, namesIn } from './names'
import { numberLabel } from './number-labels'
import { placeInSentence } from './places'
import { standingText } from './standing'
import { technologyText } from './technologies'
import { itemsText, unitText } from './units'

/** An entry in one line that the whole table may read, with the names in use at the time. */
export function headline(played: Played, now: State): string {
  const { step, before, after } = played
  const { action, effects } = visibleTo(step, null, now)
  const names = namesIn(after)
  const moved = sum(effects, (effect) =>
    effect.kind === 'money' && effect.reason !== 'lapsed'
      ? effect.amount * (effect.to ? 1 : -1)
      : 0,
  )
  const say = (key: TextKey, values: object = {}): string =>
    t(key, {
      amount: moneyText(after.rules, Math.abs(moved)),
      ...('actor' in action && {
        player: (action.kind === 'buy' || action.kind === 'move-order'
          ? names.player
          : names.power)(action.actor),
      }),
      ...('place' in action &&
        typeof action.place === 'string' && { place: placeInSentence(after, action.place, names) }),
      ...('building' in action && buildingWords(action.building)),
      ...values,
    })

  switch (action.kind) {
    case 'buy': {
      const replaced = effects.find((effect) => effect.kind === 'order-replaced')
      const buyer = findById(before.players, action.actor)
      const isFirst = !buyer || spentOnUnits(buyer) === 0
      const units = itemsText(
        after.rules,
        effects.flatMap((effect) => (effect.kind === 'produced' ? { ...effect, place: null } : [])),
      )
      if (!replaced) return say(units ? 'headline.bought' : 'headline.buy', { units })
      const change = say(`headline.order-${isFirst ? 'late' : replaced.as}`)
      if (replaced.as === 'move') return change
      return dotted(
        change,
        units || (!isFirst && !!action.unlisted && moneyText(after.rules, action.unlisted)),
      )
    }
    case 'move-order':
      return say('headline.order-move')
    case 'repair': {
      const [job, ...others] = action.jobs
      if (!job || others.length > 0) return say('headline.repairs', { count: action.jobs.length })
      return say(`headline.${action.kind}`, {
        place: placeInSentence(after, job.place, names),
        ...buildingWords(job.building),
      })
    }
    case 'seat-player':
      return say(action.playedBy ? 'headline.seated' : 'headline.unseated', {
        player: names.power(action.player),
        name: action.playedBy,
      })
    case 'build': {
      const place = findById(before.places, action.place)
      return say(
        place && buildingIn(place, action.building) ? 'headline.rebuild' : 'headline.build',
      )
    }
    case 'research':
      return say(action.won ? 'headline.researched' : 'headline.research', {
        technology: action.won && technologyText(action.won),
      })
    case 'set-wars': {
      const lines = effects.flatMap((effect) =>
        effect.kind === 'war' ? warLine(effect.between, effect.atWar, names).title : [],
      )
      return dotted(...lines)
    }
    case 'answer-grant':
      return say(action.answer ? 'headline.granted' : 'headline.not-granted', {
        player: names.power(findById(after.rules.grants ?? [], action.objective)?.player ?? null),
      })
    case 'capture':
    case 'capture-several':
      return captureHeadline(action.actor, placesCaptured(action), played)
    case 'lose-block':
      return say(`headline.${action.kind}`, {
        player: names.player(action.owner),
        unit: unitText(action.unit),
      })
    case 'count-blocks':
      return say(`headline.count-${action.loss}`)
    case 'add-bonus':
      return say(`headline.${action.kind}`, {
        ...names.side(action.bonus.side),
        points: signedText(action.bonus.points),
        count: Math.abs(action.bonus.points),
      })
    case 'set-number':
      return say(`headline.${action.kind}`, {
        number: numberLabel(action.target, after),
        change: changeText(bookNumber(before, action.target)?.value ?? 0, action.value),
      })
    case 'rename-player':
      return say(`headline.${action.kind}`, {
        player: namesIn(before).player(action.player),
        name: action.name,
      })
    case 'end-turn':
      return say(moved === 0 ? 'headline.just-end' : 'headline.end-turn')
    case 'settle-initiative':
      return say(`headline.${action.kind}`, { player: names.player(after.turn.first) })
    case 'mark-supply':
      return say(action.cutOff ? 'headline.cut-off' : 'headline.supplied')
    case 'change-rules': {
      const [only, ...others] = differences(before.rules, after.rules, after)
      if (!only || others.length > 0)
        return say('headline.change-rules', { count: others.length + 1 })
      return say('headline.change-rule', {
        setting: settingLabel(only.setting, names),
        change: differenceText(only),
      })
    }
    case 'give-turn':
      return say(`headline.${action.kind}`, { player: names.power(action.player) })
    case 'add-place':
      return say(`headline.${action.kind}`, { place: names.place(action.place.id) })
    case 'finish':
      return dotted(
        say(`headline.${action.kind}`, { result: standingText(standingOf(after)) }),
        action.concededTo && t('verdict.by-concession'),
      )
    case 'mark-unit':
    case 'quick-score':
      return markHeadline(action, played)
    default:
      return battleHeadline(action, played) ?? say(`headline.${action.kind}`)
  }
}
