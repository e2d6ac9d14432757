export interface AidLayout {
  sides: number
  points: number
  /** How many of the details it has. */
  details: number
}

/** Smaller type than the last cannot be read across a table. */
const POINTS = [12, 11.5, 11, 10.5, 10, 9.5, 9] as const
const LEAST_POINTS = Math.min(...POINTS)

/**
 * The fewest sides, then the largest type, at which all the details fit. Failing that, as many of
 * them as fit on two sides in the smallest type.
 */
export async function bestLayout(
  details: number,
  fits: (layout: AidLayout) => Promise<boolean>,
): Promise<AidLayout> {
  for (const sides of [1, 2]) {
    if (!(await fits({ sides, points: LEAST_POINTS, details }))) continue
    for (const points of POINTS)
      if (await fits({ sides, points, details })) return { sides, points, details }
  }
  const fullest = { sides: 2, points: LEAST_POINTS }
  let [enough, tooMany] = [0, details]
  while (tooMany - enough > 1) {
    const middle = Math.floor((enough + tooMany) / 2)
    if (await fits({ ...fullest, details: middle })) enough = middle
    else tooMany = middle
  }
  return { ...fullest, details: enough }
}
