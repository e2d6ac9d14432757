import type { Clock, Terms } from './event'

export const MINUTE_MS = 60_000

/** Below zero once last turn has been called. */
export function timeLeft(clock: Clock | undefined, { minutes }: Terms, now: number): number {
  if (!clock) return minutes * MINUTE_MS
  return 'endsAt' in clock ? clock.endsAt - now : clock.leftMs
}

export function isRunning(clock: Clock | undefined): clock is { endsAt: number } {
  return !!clock && 'endsAt' in clock
}

export function clockWith(leftMs: number, runs: boolean, now: number): Clock {
  return runs ? { endsAt: now + leftMs } : { leftMs }
}
