/** The format in which games are written. `formats/migrations/` brings older data up to it. */
export const FORMAT = 2
