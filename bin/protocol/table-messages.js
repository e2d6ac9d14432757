import * as v from 'valibot'

// What phones say to each other and to the relay. A binary message is a Yjs update, and a text is one of these.

export const BEAT_MS = 2000
/** Of one message, and of all that the relay holds of one table. A game of 10,000 entries is about half that. */
export const MOST_BYTES = 24_000_000
const MOST_TEXT = 64_000
/** The device that the relay calls itself. */
export const RELAY = 'relay'

const REFUSALS = /** @type {const} */ ([
  'malformed',
  'too-large',
  'too-frequent',
  'wrong-key',
  'other-game',
  'relay-full',
])
/** @typedef {(typeof REFUSALS)[number]} Refusal */

const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(64))
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
/** @type {(pattern: RegExp) => v.GenericSchema<string>} */
const like = (pattern) => v.pipe(v.string(), v.regex(pattern))

export const KeySchema = like(/^[0-9a-f]{32}$/)

/** All that one end of a WebRTC connection tells the other. The patterns keep it from adding lines to an SDP. */
export const EndpointSchema = v.object({
  ufrag: like(/^[\w+/]{4,256}$/),
  password: like(/^[\w+/]{22,256}$/),
  fingerprint: like(/^[A-Za-z0-9+/]{43}$/),
  /** Each is an address, a star and a port. */
  addresses: v.pipe(v.array(like(/^[\w.:-]{2,64}\*\d{1,5}$/)), v.maxLength(4)),
})
/** @typedef {v.InferOutput<typeof EndpointSchema>} Endpoint */

/** What the records of every version have. */
export const RecordEnvelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ id: Id, format: Count, kind: v.string() }),
)

const MessageSchema = v.pipe(
  v.string(),
  v.maxLength(MOST_TEXT),
  v.parseJson(),
  v.variant('kind', [
    // Only a phone that has the game may open a room, so that a wrong key is told from a restarted relay.
    v.object({ kind: v.literal('hello'), key: v.string(), hasGame: v.boolean() }),
    v.object({
      kind: v.literal('beat'),
      device: Id,
      vector: v.array(v.tuple([Count, Count])),
      hears: v.pipe(v.array(Id), v.maxLength(32)),
    }),
    v.object({
      kind: v.picklist(['offer', 'answer']),
      from: Id,
      to: Id,
      spare: Id,
      endpoint: EndpointSchema,
    }),
    v.object({ kind: v.literal('refusal'), reason: v.picklist(REFUSALS) }),
  ]),
)
/** @typedef {v.InferOutput<typeof MessageSchema>} Message */
/** @typedef {Extract<Message, { kind: 'beat' }>} Beat */
/** @typedef {Extract<Message, { spare: string }>} Signal */
/** @typedef {Beat['vector']} Vector How much of each writer's work a copy holds. */

/** @type {(text: string) => Message | undefined} */
export function readMessage(text) {
  const parsed = v.safeParse(MessageSchema, text)
  return parsed.success ? parsed.output : undefined
}

/** Room for a full table's beats and taps, and for those that pile up while a page is frozen. */
const RATE = { messages: 600, withinMs: 10_000 }

/** @returns {(now: number) => boolean} Counts a message, and says whether it is one too many. */
export function rateLimit() {
  let [since, count] = [-Infinity, 0]
  return (now) => {
    if (now - since > RATE.withinMs) [since, count] = [now, 0]
    return ++count > RATE.messages
  }
}
