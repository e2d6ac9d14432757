import { readFileSync, statSync } from 'node:fs'
import { loadAllMessages, t } from '@/app/i18n'
import { causeText, refusalText, warningsOf } from '@/app/words/readings'
import { readArmy, type Outcome } from '@/army-lists/read-army'
import { hasNoPoints, totalOf, type Reading } from '@/army-lists/reading'
import { BOUNDS } from '@/army-lists/refusal'

function outcomeOf(path: string): Outcome {
  let bytes: Uint8Array
  try {
    if (statSync(path).size > BOUNDS.bytes) return { refused: { code: 'too-large' } }
    bytes = readFileSync(path)
  } catch {
    return { refused: { code: 'unreadable' } }
  }
  return readArmy(bytes)
}

function described(reading: Reading): object {
  return {
    kind: 'army',
    name: reading.name || t('review.unnamed'),
    total: hasNoPoints(reading) ? null : totalOf(reading),
    declaredTotal: reading.declared,
    limit: reading.limit,
    units: reading.units.map(({ guesses, ...unit }) => ({
      ...unit,
      cost: guesses.includes('no-cost') ? null : unit.cost,
      models: unit.models ?? 1,
      guessed:
        guesses.length > 0 || !unit.models
          ? [...guesses, ...(unit.models ? [] : ['no-models'])]
          : undefined,
    })),
    warnings: [
      ...warningsOf(reading),
      ...reading.unplaced.map((each) => `${causeText(each)} “${each.text}”`),
      ...reading.units.flatMap(({ name, guesses }) =>
        guesses
          .filter((guess) => ['cost', 'indented', 'title', 'copies'].includes(guess))
          .map((guess) => `${name}: ${t(`review.guesses.${guess}`)}`),
      ),
    ],
  }
}

/** Prints what the app would read from the file, and resolves to the exit code. */
export async function inspect(path: string): Promise<number> {
  await loadAllMessages()
  const outcome = outcomeOf(path)
  if ('refused' in outcome) {
    console.error(refusalText(outcome.refused))
    return 1
  }
  console.log(JSON.stringify(described(outcome.reading), null, 2))
  return 0
}
