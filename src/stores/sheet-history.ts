import { shallowRef, type ShallowRef } from 'vue'
import type { HistoryState, Router } from 'vue-router'
import { isRecord, sameData } from '@/core/model/plain-data'
import { painted } from '@/platform/paint'

export type Query = Record<string, string>

/** The queries of the screen's history entries, from its first to the one that is shown. */
export type Trail = readonly Query[]

/** A browser says nothing if it cannot go back so far. */
const MOVES_WITHIN_MS = 3000

/** A Back that began before an entry was pushed arrives within this. */
const BACK_ARRIVES_WITHIN_MS = 500

export function queryOf(given: object): Query {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => typeof value === 'string'))
}

/**
 * Keeps the browser's history in step with the sheets. The screen follows `shown` at once, and the
 * address follows after the paint, because changing it is a good part of the cost of a tap.
 */
export class SheetHistory {
  readonly shown: ShallowRef<Trail> = shallowRef([{}])
  /** Set while the address is behind what is shown. */
  private catchingUp?: Promise<void>
  private isOwnMove = false
  private pushedAt = -Infinity
  /** Set while a Back that came before the address had caught up is dealt with. */
  private earlyBack?: { done: Promise<unknown>; leavesScreen: boolean; from: string }
  private readonly direct: Pick<Router, 'push' | 'replace'>

  constructor(private readonly router: Router) {
    this.direct = { push: router.push, replace: router.replace }
    // A move to another screen must not take the entry of a sheet that is still being closed.
    for (const how of ['push', 'replace'] as const)
      router[how] = (to): ReturnType<Router['push']> =>
        this.catchingUp?.then(() => router[how](to)) ?? this.direct[how](to)
    router.options.history.listen((_to, _from, { delta }) => this.noteMove(delta))
    // The screen gets a new entry, since a browser may have dropped the one that Back has just left.
    router.beforeEach((to, { path }) =>
      this.earlyBack?.leavesScreen === false && to.path !== path
        ? { path, query: this.shown.value[0], state: this.stateFor(path, []) }
        : true,
    )
    router.afterEach((to, from, failure) => {
      const isOurs = this.isOwnMove || (this.earlyBack && to.path === from.path)
      if (!failure && !isOurs) this.shown.value = this.addressed()
    })
    this.shown.value = this.addressed()
  }

  /** Resolves once the address says the same. */
  show(trail: Trail): Promise<void> {
    this.shown.value = trail
    // On the app's first entry, an early Back would leave the app and could not be taken back.
    const isFirstEntry = !this.router.options.history.state.back
    return (this.catchingUp ??= (isFirstEntry ? Promise.resolve() : painted()).then(() =>
      this.catchUp(),
    ))
  }

  settled(): Promise<void> {
    return this.catchingUp ?? Promise.resolve()
  }

  private addressed(): Trail {
    const { path, query } = this.router.currentRoute.value
    const { sheets } = this.router.options.history.state
    const beneath: unknown = isRecord(sheets) && sheets.path === path && sheets.beneath
    return [...(Array.isArray(beneath) ? beneath.filter(isRecord) : []), query].map(queryOf)
  }

  /** What an entry has to hold, to know the entries beneath it after a reload. */
  stateFor(path: string, beneath: Trail): HistoryState {
    return { sheets: { path, beneath: [...beneath] } }
  }

  /** Back applies to what the player sees, and not to the address. */
  private noteMove(delta: number): void {
    // The browser chooses where a Back leads as it begins, so it skips an entry pushed after that.
    const hasSkipped = delta === -2 && performance.now() - this.pushedAt < BACK_ARRIVES_WITHIN_MS
    const isEarly = hasSkipped || (delta === -1 && this.catchingUp)
    if (!isEarly || this.isOwnMove || this.earlyBack) return
    const leavesScreen = this.shown.value.length === 1
    if (!leavesScreen) this.shown.value = this.shown.value.slice(0, -1)
    this.earlyBack = {
      done: this.nextMove(),
      leavesScreen,
      from: this.router.currentRoute.value.path,
    }
    this.catchingUp ??= this.catchUp()
  }

  private async catchUp(): Promise<void> {
    let leavesScreen = false
    try {
      while (this.earlyBack || !sameData(this.addressed(), this.shown.value)) {
        if (this.earlyBack) {
          await this.earlyBack.done
          leavesScreen ||=
            this.earlyBack.leavesScreen &&
            this.earlyBack.from === this.router.currentRoute.value.path
          this.earlyBack = undefined
        } else await this.step()
      }
    } catch (error) {
      console.warn(error)
      this.shown.value = this.addressed()
    }
    this.catchingUp = undefined
    if (leavesScreen) this.router.back()
  }

  /** One move of the history towards what is shown. */
  private async step(): Promise<void> {
    const [now, wanted] = [this.addressed(), this.shown.value]
    const shared = Math.min(now.length, wanted.length)
    const differing = now.slice(0, shared).findIndex((query, at) => !sameData(query, wanted[at]))
    const keepUpTo = differing < 0 ? shared - 1 : differing
    const { path } = this.router.currentRoute.value
    const entry = (at: number): Parameters<Router['push']>[0] => ({
      query: wanted[at],
      state: this.stateFor(path, wanted.slice(0, at)),
      force: true,
    })
    const move = async (): Promise<unknown> => {
      const surplus = now.length - 1 - keepUpTo
      if (surplus > 0 && (await this.goBack(surplus))) return undefined
      if (surplus > 0 || differing >= 0) return this.direct.replace(entry(keepUpTo))
      return this.direct.push(entry(now.length)).finally(() => (this.pushedAt = performance.now()))
    }
    this.isOwnMove = true
    const failure = await move().finally(() => (this.isOwnMove = false))
    // The player has gone somewhere else meanwhile.
    if (failure || this.router.currentRoute.value.path !== path) this.shown.value = this.addressed()
  }

  private goBack(entries: number): Promise<boolean> {
    this.router.go(-entries)
    return this.nextMove()
  }

  /** False if the router does not move in time. */
  private nextMove(): Promise<boolean> {
    return new Promise((resolve) => {
      const stop = this.router.afterEach(() => (stop(), resolve(true)))
      setTimeout(() => (stop(), resolve(false)), MOVES_WITHIN_MS)
    })
  }
}
