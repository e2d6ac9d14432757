import { answersSoFar } from './answer-count'

const TIMEOUT_MS = 10_000
const LOOK_EVERY_MS = 500

/**
 * A connection that a phone has dropped can leave a query with no answer at all. The job may take
 * any time, and is given up only once storage has been silent for `timeoutMs`. Looks are counted
 * in place of the clock, so time in which the page was busy or asleep is not held against storage.
 */
export function withTimeout<Value>(job: Promise<Value>, timeoutMs = TIMEOUT_MS): Promise<Value> {
  return new Promise((resolve, reject) => {
    let [answers, silentMs] = [answersSoFar(), 0]
    const timer = setInterval(() => {
      silentMs = answers === answersSoFar() ? silentMs + LOOK_EVERY_MS : 0
      answers = answersSoFar()
      if (silentMs < timeoutMs) return
      clearInterval(timer)
      reject(new Error('Storage did not answer'))
    }, LOOK_EVERY_MS)
    job.then(resolve, reject).finally(() => clearInterval(timer))
  })
}
