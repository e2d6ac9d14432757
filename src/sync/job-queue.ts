/** Runs jobs one after another. One that fails does not hold up the next. */
export class JobQueue {
  /** Resolves once the jobs so far have ended, however they did. */
  idle: Promise<unknown> = Promise.resolve()

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = this.idle.then(job)
    this.idle = done.catch(() => undefined)
    return done
  }
}
