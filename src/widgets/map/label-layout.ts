import { sum } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import type { Place } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { shortName, wrapped } from './label-names'
import { buildingPart, marksOf, textPart, type Part } from './label-parts'
import { distance, type Box, type Point, type Shape } from './shapes'

// All sizes here are in pixels.

export interface Subject {
  shape: Shape
  place: Place
  name: string
  isVictoryCity: boolean
  isChosen: boolean
}

export interface Label {
  id: Id
  parts: (Part & Point)[]
}

/** Every territory is offered one of these before any is offered the next. */
const DETAILS = ['marks', 'name', 'buildings', 'city'] as const
type Detail = (typeof DETAILS)[number]

/** No two labels that are further apart than this can touch. */
const APART = 120
/** Two names that are nearer than this, side by side, read as one. */
const BETWEEN_NAMES = 5
const NUDGES: readonly [number, number][] = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
]

const heightOf = (row: Part[]): number => Math.max(0, ...row.map(({ height }) => height))

function stacked(rows: Part[][], middle: number, top: number): Label['parts'] {
  return rows.flatMap((row, index) => {
    const y = top + sum(rows.slice(0, index), heightOf) + heightOf(row) / 2
    const left = middle - sum(row, ({ width }) => width) / 2
    return row.map((part, column) => ({
      ...part,
      x: left + sum(row.slice(0, column), ({ width }) => width),
      y: y - part.height / 2,
    }))
  })
}

/** The ways to write the name that suit the territory's size, the best first. */
function spellings({ shape, name, isChosen }: Subject, scale: number): Part[][][] {
  const radius = shape.label.radius * scale
  if (scale < 0.1 || (radius < (shape.isDisc ? 8 : 5.5) && !isChosen)) return []
  const widest = shape.isDisc ? 56 : Math.min(shape.box.width * scale + 14, radius * 2.4 + 26)
  const snug = shape.isDisc ? widest : Math.min(widest, radius * 2.2 + 12)
  const size = Math.round(Math.max(11, Math.min(16, 8 + radius / 5)))
  const short = shortName(name)
  const tries = [
    ...(shape.isDisc && radius < 20 ? [] : [{ text: name, size, room: snug }]),
    { text: short, size, room: snug },
    { text: short, size: 10, room: snug },
    { text: short, size: 10, room: isChosen ? 70 : widest },
  ]
  return tries.flatMap(({ text, size, room }) => {
    const lines = wrapped(text, room / size)
    return lines ? [lines.map((line) => [textPart('name', line, size)])] : []
  })
}

/** The ways to draw a label in that much detail, the best first. */
function* drafts(subject: Subject, detail: Detail, scale: number): Generator<Label['parts']> {
  const { shape, place } = subject
  const [x, y, radius] = [shape.label.x * scale, shape.label.y * scale, shape.label.radius * scale]
  const city = detail === 'city' && scale > 0.36 && place.geography?.city
  const all = place.buildings.map(buildingPart)
  const damaged = all.filter(({ kind }) => kind === 'damage')
  if (detail === 'city' ? !city : detail === 'buildings' && all.length === damaged.length) return
  if (detail === 'buildings' && scale < 0.2) return

  const marks = marksOf(subject, scale > 0.14 && radius > 3.5)
  const buildings = detail === 'marks' || detail === 'name' ? damaged : all
  const step = Math.min(6, radius / 2)
  for (const name of detail === 'marks' ? [[]] : spellings(subject, scale)) {
    if (shape.isDisc) {
      const [inside, outside] = [stacked([marks], x, y - heightOf(marks) / 2), [...name, buildings]]
      const height = sum(outside, heightOf)
      const aside = radius + 2 + Math.max(0, ...name.flat().map(({ width }) => width)) / 2
      yield [...inside, ...stacked(outside, x, y + radius + 1)]
      yield [...inside, ...stacked(outside, x + aside, y - height / 2)]
      yield [...inside, ...stacked(outside, x, y - radius - 1 - height)]
      continue
    }
    const rows = [...name, city ? [textPart('city', city, 11)] : [], marks, buildings]
    const top = y - sum(rows, heightOf) / 2
    for (const [dx, dy] of NUDGES) yield stacked(rows, x + dx * step, top + dy * step)
  }
}

function overlaps(a: Box & Part, b: Box & Part): boolean {
  const gap = a.kind === 'name' && b.kind === 'name' ? BETWEEN_NAMES : 0
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height &&
    b.y < a.y + a.height
  )
}

function importance({ place, isChosen, isVictoryCity }: Subject): number {
  const isDamaged = place.buildings.some(({ damage }) => damage > 0)
  return (isChosen ? 300 : 0) + (isDamaged ? 100 : 0) + (isVictoryCity ? 100 : 0) + place.value
}

/** Gives each territory as much of its label as fits at this scale without covering another's. Those that are `kept` stay as they are. */
export function layOutLabels(
  subjects: readonly Subject[],
  scale: number,
  kept: ReadonlyMap<Id, Label> = new Map(),
): Label[] {
  const ranked = subjects.toSorted((a, b) => importance(b) - importance(a))
  const placed = new Map<Subject, Label['parts']>()
  for (const subject of ranked) {
    const label = kept.get(subject.place.id)
    if (label) placed.set(subject, label.parts)
  }
  const neighbours = ranked
    .filter(({ place }) => !kept.has(place.id))
    .map((subject) => ({
      subject,
      near: ranked.filter(
        (other) =>
          other !== subject && distance(other.shape.label, subject.shape.label) * scale < APART,
      ),
    }))
  for (const detail of DETAILS)
    for (const { subject, near } of neighbours) {
      const taken = near.flatMap((other) => placed.get(other) ?? [])
      for (const parts of drafts(subject, detail, scale)) {
        // A tick shows even where there is no room for it.
        if (subject.isChosen && !placed.has(subject)) placed.set(subject, parts)
        if (parts.some((part) => taken.some((other) => overlaps(part, other)))) continue
        placed.set(subject, parts)
        break
      }
    }
  return [...placed].map(([{ place }, parts]) => kept.get(place.id) ?? { id: place.id, parts })
}

export interface Layout {
  subjects: readonly Subject[]
  scale: number
  labels: Label[]
}

/** A tap changes a territory or two, and only the labels around those need move. */
export function layOutAgain(subjects: readonly Subject[], scale: number, last?: Layout): Layout {
  const before = new Map(
    last?.scale === scale ? last.subjects.map((each) => [each.shape, each]) : [],
  )
  const changed = subjects.filter((subject) => !sameData(before.get(subject.shape), subject))
  const isSettled = ({ shape }: Subject): boolean =>
    changed.every((other) => distance(other.shape.label, shape.label) * scale >= APART)
  const settled = new Set(subjects.filter(isSettled).map(({ place }) => place.id))
  const kept = new Map(
    last?.labels.filter(({ id }) => settled.has(id)).map((label) => [label.id, label]),
  )
  return { subjects, scale, labels: layOutLabels(subjects, scale, kept) }
}
