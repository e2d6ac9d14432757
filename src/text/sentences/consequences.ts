import { differences } from '@/core/house-rules/settings'
import { applyAll } from '@/core/model/apply'
import type { War } from '@/core/model/board'
import { buildingType } from '@/core/model/buildings'
import type { Effect, EffectOf } from '@/core/model/effect'
import { findById } from '@/core/model/lists'
import { tallied, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { armyCost } from '@/core/queries/armies'
import { t } from '../i18n'
import type { TextKey } from '../keys'
import { changeText, moneyText } from './amounts'
import { armySizeText } from './army-units'
import { buildingWords } from './buildings'
import type { Consequence, Transition } from './consequence-types'
import { differenceLine, differenceText, settingLabel } from './house-rules'
import { closedTotals, knockOn } from './knock-on-changes'
import { dotted, namesIn, type Names } from './names'
import { objectiveTitle } from './objectives'
import { buildingDamaged, buildingResized, heldInTrust, neutralTaken } from './place-consequences'
import { factsText } from './places'
import { wayWonText } from './targets'
import { technologyEffectText, technologyText } from './technologies'
import { alike, lotsText, unitText } from './units'

/** What some effects do, for the preview and the log alike. A win or a war is told first. */
export function consequencesOf(
  effects: readonly Effect[],
  before: State,
  after: State,
): Consequence[] {
  const names = namesIn(after)
  const change = { before, after, names }
  const isSpread = new Set(effects.flatMap((effect) => placeOf(effect) ?? [])).size > 1
  const isTaken = effects.some(({ kind }) => kind === 'owner')
  const wins = effects.flatMap((effect) =>
    effect.kind === 'victory' ? victory(effect, change) : [],
  )
  const all = [
    ...(effects.some(({ rule }) => rule === 'house-rules') ? houseRuleChanges(before, after) : []),
    ...effects.flatMap((effect, index) => {
      if (effect.kind === 'money') return money(effect, applyAll(before, effects.slice(0, index)))
      const line = direct(effect, change)
      const place = placeOf(effect)
      if (!line || !place) return line ?? []
      const placed = t('effects.inPlace', { place: names.place(place), what: line.title })
      return { ...line, ...(isSpread && { title: placed }), inBrief: isTaken ? placed : line.title }
    }),
    ...production(effects, change),
    ...knockOn(before, after, effects.find((effect) => effect.kind === 'owner')?.to ?? null),
    ...closedTotals(before, after),
  ]
  return [
    ...wins,
    ...all.filter(({ topic }) => topic === 'war'),
    ...all.filter(({ topic }) => topic !== 'war'),
  ]
}

function placeOf(effect: Effect): Id | undefined {
  return effect.kind === 'owner' || effect.kind === 'damage' || effect.kind === 'building-changed'
    ? effect.place
    : undefined
}

/** Undefined for effects that the headline or a knock-on line already tells. */
function direct(effect: Effect, change: Transition): Consequence | undefined {
  const { before, after, names } = change
  const { rule } = effect
  switch (effect.kind) {
    case 'war':
      return warLine(effect.between, effect.atWar, names)
    case 'objective-claimed': {
      const objective = findById(after.rules.objectives ?? [], effect.objective)
      if (objective?.reward !== 'free-units') return undefined
      const values = {
        player: names.player(objective.player),
        amount: moneyText(after.rules, objective.amount),
      }
      return {
        topic: 'units',
        title: t('effects.freeUnits', values),
        detail: t('collect.freeUnits'),
        rule,
      }
    }
    case 'damage':
      return buildingDamaged(effect, change)
    case 'built':
    case 'building-removed': {
      const key = rule === 'building' ? 'built' : effect.kind === 'built' ? 'added' : 'removed'
      const isIdle = buildingType(after.rules.buildings, effect.building).builds.kind === 'nothing'
      const detail = rule === 'building' && !isIdle ? t('effects.builtDetail') : undefined
      return {
        topic: 'building',
        building: effect.building,
        title: t(`effects.${key}`, buildingWords(effect.building)),
        detail,
        rule,
      }
    }
    case 'building-changed':
      return buildingResized(effect)
    case 'technology':
      return {
        topic: 'research',
        title: technologyText(effect.technology),
        detail: technologyEffectText(effect.technology),
        rule,
      }
    case 'owner':
      if (rule === 'capture') return heldInTrust(effect, change)
      if (rule === 'neutrals') return neutralTaken(effect, change)
      return {
        topic: 'place',
        title: t(rule === 'by-hand' ? 'effects.owner-by-hand' : 'effects.owner-liberation', {
          player: names.player(effect.to),
        }),
        rule,
      }
    case 'place-added':
    case 'place-described': {
      const facts = effect.kind === 'place-added' ? effect.place : effect.facts
      return {
        topic: 'place',
        title: names.of(facts.name),
        detail: factsText(after.rules, facts),
        rule,
      }
    }
    case 'army-fielded': {
      const { army } = effect
      if (army.source === 'paper') return undefined
      const detail = armySizeText(army.units.length, armyCost(army))
      return { topic: 'units', title: names.of(army.name), detail, rule }
    }
    case 'rules-changed': {
      if (rule !== 'point-limit') return undefined
      const [from = 0, to = 0] = [before, after].map(({ rules }) => rules.unitPoints?.pointLimit)
      return { topic: 'score', title: t('effects.limit', { change: changeText(from, to) }), rule }
    }
    case 'claim':
      return effect.claim &&
        !before.claims.some(
          ({ side, target }) => side === effect.claim?.side && target === effect.target,
        )
        ? {
            topic: 'victory',
            title: t('effects.claim', names.side(effect.claim.side)),
            detail: wayWonText(effect.claim),
            rule,
          }
        : undefined
    case 'tally': {
      const { owner, unit, loss, count } = effect.tally
      const values = { player: names.player(owner), unit: unitText(unit) }
      const detail = t(`effects.tally-${loss}`, {
        change: changeText(tallied(before, effect.tally), count),
      })
      const title = t('score.blockOf', values)
      return { topic: 'loss', title, detail, inBrief: `${title} (${detail})`, rule }
    }
    default:
      return undefined
  }
}

/** `before` is the table just before this effect, so that several sums in one step run on. */
function money(effect: EffectOf<'money'>, before: State): Consequence {
  const { from, to, amount, reason, objective, rule } = effect
  const moves = [from, to].flatMap((id) => {
    const had = findById(before.players, id)?.treasury
    if (had === undefined) return []
    return `${namesIn(before).player(id)} ${changeText(had, had + (id === to ? amount : -amount))}`
  })
  const key: TextKey =
    reason === 'loot' || reason === 'lapsed'
      ? `effects.by-${reason}`
      : to
        ? 'effects.receives'
        : 'effects.pays'
  const title = t(key, { amount: moneyText(before.rules, amount) })
  const cause = objective
    ? objectiveTitle(objective)
    : (reason === 'convoy' || reason === 'bonds') && t(`reasons.${reason}`)
  return { topic: 'money', title, detail: dotted(cause, moves.join(', ')), rule }
}

export function warLine(war: War, isOn: boolean, names: Names): Consequence {
  const [first, second] = war.map(names.power)
  const title = t(isOn ? 'effects.war' : 'effects.peace', { first, second })
  return { topic: 'war', title, rule: 'wars' }
}

export function houseRuleChanges(before: State, after: State): Consequence[] {
  const names = namesIn(after)
  return differences(before.rules, after.rules, after).map((each) => ({
    topic: 'rules',
    title: settingLabel(each.setting, names),
    detail: differenceText(each),
    inBrief: differenceLine(each, names),
    rule: each.setting.rule,
  }))
}

function production(effects: readonly Effect[], { after, names }: Transition): Consequence[] {
  return alike(effects.filter((effect) => effect.kind === 'produced')).map((group) => ({
    topic: 'units',
    title: lotsText(after.rules, group),
    inBrief: group[0].place
      ? t('effects.lotsIn', {
          lots: lotsText(after.rules, group),
          place: names.place(group[0].place),
        })
      : undefined,
    detail: dotted(
      names.place(group[0].place),
      moneyText(after.rules, group[0].cost * group.length),
    ),
    rule: group[0].rule,
  }))
}

function victory({ victory, rule }: EffectOf<'victory'>, { names }: Transition): Consequence {
  if (!victory) return { topic: 'victory', title: t('effects.victoryGone'), rule }
  const title = t('verdict.winsOutright', names.side(victory.side))
  return { topic: 'victory', title, detail: wayWonText(victory), rule }
}
