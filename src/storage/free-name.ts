/** "Host (2)", cut short where the number would not fit. */
function numbered(name: string, number: number, maxLength: number): string {
  const ending = ` (${number})`
  return `${name.slice(0, maxLength - ending.length).trimEnd()}${ending}`
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The name itself, or else the name with the first number that tells it from those taken. */
export function freeName(name: string, taken: readonly string[], maxLength: number): string {
  const used = new Set(taken.map((each) => each.toLowerCase()))
  let free = name
  for (let number = 2; used.has(free.toLowerCase()); number++)
    free = numbered(name, number, maxLength)
  return free
}

/** Whether `freeName` could have made the one name from the other. */
export function isMadeFrom(name: string, original: string, maxLength: number): boolean {
  const number = Number(/ \((\d+)\)$/.exec(name)?.[1])
  return name === original || name === numbered(original, number, maxLength)
}
