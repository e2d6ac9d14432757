const PATIENCE_MS = 10_000

/** A connection that a phone has dropped can leave a query with no answer at all. */
export function inTime<Value>(job: Promise<Value>, patienceMs = PATIENCE_MS): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer')), patienceMs)
    job.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
