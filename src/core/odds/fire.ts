import { hitSpread, type Spread } from './dice'
import type { Force, Layers, Remnant } from './force'

/** A branch less likely than this is dropped. */
export const NEGLIGIBLE = 1e-15

// Which layers fire, as bits.
const [AIR, UNDER, SURFACE] = [1, 2, 4]

/** Where one side's fire can leave the other. It is filled afresh for each pair of remnants. */
export class Fates {
  count = 0
  readonly ids: number[] = []
  readonly chances: number[] = []
  /** That the fire changes nothing. */
  unharmed = 0
  private readonly places: number[] = []
  private start = 0

  reset(target: Remnant): void {
    this.count = this.unharmed = 0
    this.start = target.id
  }

  add(id: number, chance: number): void {
    if (id === this.start) this.unharmed += chance
    while (this.places.length <= id) this.places.push(0)
    const place = this.places[id] ?? 0
    if (place < this.count && this.ids[place] === id) {
      this.chances[place] = (this.chances[place] ?? 0) + chance
    } else {
      this.places[id] = this.count
      this.ids[this.count] = id
      this.chances[this.count++] = chance
    }
  }
}

export function strikesFirst(firer: Remnant, target: Remnant): boolean {
  return firer.volleys.under.length > 0 && !target.hasDestroyer
}

/** Whether any of its dice could strike one of these units. */
export function canHit(
  { volleys, hasDestroyer }: Remnant,
  { air, under, surface }: Layers,
): boolean {
  return (
    (volleys.surface.length > 0 && air + under + surface > 0) ||
    (volleys.under.length > 0 && under + surface > 0) ||
    (volleys.air.length > 0 && air + surface + (hasDestroyer ? under : 0) > 0)
  )
}

/** All of its dice together. */
export function fullSpread(firer: Remnant): Spread {
  return spreadOf(firer, AIR | UNDER | SURFACE)
}

function spreadOf({ spreads, volleys }: Remnant, layers: number): Spread {
  return (spreads[layers] ??= hitSpread([
    ...(layers & AIR ? volleys.air : []),
    ...(layers & UNDER ? volleys.under : []),
    ...(layers & SURFACE ? volleys.surface : []),
  ]))
}

/** One side's dice, split by what their hits cannot strike. */
export interface Salvo {
  any: Spread
  notAir: Spread
  notUnder: Spread
}

/** A bar on a layer that the target lacks is no bar, and such dice are thrown in with the rest. */
export function salvoOf(firer: Remnant, target: Remnant, isFirstStrike: boolean): Salvo {
  const submarines = strikesFirst(firer, target) === isFirstStrike ? UNDER : 0
  const firing = submarines | (isFirstStrike ? 0 : AIR | SURFACE)
  const notAir = target.left.air > 0 ? submarines : 0
  const notUnder = target.left.under > 0 && !firer.hasDestroyer ? firing & AIR : 0
  return {
    any: spreadOf(firer, firing & ~notAir & ~notUnder),
    notAir: spreadOf(firer, notAir),
    notUnder: spreadOf(firer, notUnder),
  }
}

/** Fills `fates` with what the salvo can do, leaving out what is less likely than `floor`. */
export function fire(
  fates: Fates,
  { any, notAir, notUnder }: Salvo,
  force: Force,
  target: Remnant,
  floor: number,
): void {
  fates.reset(target)
  for (let bySubmarines = 0; bySubmarines < notAir.length; bySubmarines++) {
    for (let byPlanes = 0; byPlanes < notUnder.length; byPlanes++) {
      const barred = (notAir[bySubmarines] ?? 0) * (notUnder[byPlanes] ?? 0)
      for (let free = 0; barred >= floor && free < any.length; free++) {
        const chance = barred * (any[free] ?? 0)
        if (chance < floor) continue
        const hits = bySubmarines + byPlanes + free
        const id =
          hits === free
            ? force.idAfterAny(target, hits)
            : force.after(target, hits, {
                air: hits - bySubmarines,
                under: hits - byPlanes,
                surface: hits,
              }).id
        fates.add(id, chance)
      }
    }
  }
}
