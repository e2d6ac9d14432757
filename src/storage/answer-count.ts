let answers = 0

/** It rises for as long as storage is at work, however slowly. */
export function answersSoFar(): number {
  return answers
}

export function countAnswersOf(connection: IDBDatabase): void {
  // A request's event does not bubble, but passes its connection on the way down.
  connection.addEventListener('success', () => answers++, true)
}
