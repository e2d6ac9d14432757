import { findById, groupBy } from '@/core/model/lists'
import type { ScoreLine, ScoreSheet } from '@/core/model/result'
import type { State } from '@/core/model/state'
import { listText, numberText, t } from '../i18n'
import { roundText, signedText } from './amounts'
import { reasonText, unitNames } from './army-units'
import { dotted, namesIn } from './names'
import { unitText } from './units'

export interface LineWords {
  line: ScoreLine
  title: string
  detail?: string
  figure: string
}

/** The lines of one side's score, in words. */
export function scoreWords(state: State, lines: readonly ScoreLine[]): LineWords[] {
  const names = namesIn(state)
  const byArmy = groupBy(
    lines.filter((line) => line.kind === 'unit'),
    ({ army }) => army,
  )
  const titles = new Map(byArmy.flatMap((units) => [...unitNames(units)]))

  function words(line: ScoreLine): Pick<LineWords, 'title' | 'detail'> {
    switch (line.kind) {
      case 'blocks':
        return {
          title: t('score.blockOf', {
            player: names.player(line.owner),
            unit: unitText(line.unit),
          }),
          detail: t(`score.line-${line.loss}`, { blocks: line.count, each: line.each }),
        }
      case 'unit': {
        const army = byArmy.length > 1 && findById(state.armies, line.army)
        const whose = army && names.of(army.name)
        return { title: titles.get(line) ?? '', detail: dotted(whose, reasonText(line, line.loss)) }
      }
      case 'city': {
        const each = state.rules.unitPoints?.bonusPerCityValue
        return {
          title: names.place(line.place),
          detail: t('score.line-city', { value: line.value, each }),
        }
      }
      case 'held':
        return { title: names.place(line.place), detail: t(`races.held-${line.as}`) }
      case 'added':
        return line.round
          ? { title: roundText(state.rules, line.round), detail: t('races.cityValues') }
          : { title: t('reasons.by-hand') }
      case 'bonus': {
        const kind = t(line.points < 0 ? 'score.penalty' : 'score.bonus')
        return line.label ? { title: line.label, detail: kind } : { title: kind }
      }
    }
  }

  return lines.map((line) => ({
    line,
    ...words(line),
    figure: line.points ? signedText(line.points) : '0',
  }))
}

/** The armies whose units a side scored. */
export function opponentsText(state: State, lines: readonly ScoreLine[]): string | undefined {
  const armies = state.armies.filter(
    ({ id, source }) =>
      source === 'list' && lines.some((line) => line.kind === 'unit' && line.army === id),
  )
  const names = armies.map(({ name }) => namesIn(state).of(name))
  return names.length > 0 ? t('score.against', { armies: listText(names) }) : undefined
}

function termsText(state: State, { verdict }: ScoreSheet): string {
  return t('score.terms', {
    limit: t('limit.points', { count: state.rules.unitPoints?.pointLimit ?? 0 }),
    lead: numberText(verdict.lead),
    margin: numberText(verdict.margin),
  })
}

/** A whole score sheet, as lines of a message. */
export function scoreSheetLines(state: State, sheet: ScoreSheet): string[] {
  const sides = sheet.scores.map(({ side, total, lines }) => [
    '',
    dotted(
      `${t('score.of', namesIn(state).side(side))} ${numberText(total)}`,
      opponentsText(state, lines),
    ),
    ...scoreWords(state, lines).map(
      ({ title, detail, figure }) => `${figure}  ${title}${detail ? ` – ${detail}` : ''}`,
    ),
  ])
  const onTheLine = sheet.verdict.onTheLine
    ? [t('verdict.onTheLine', { margin: numberText(sheet.verdict.margin) })]
    : []
  return [termsText(state, sheet), ...onTheLine, ...sides.flat()]
}
