import { createParser } from '@intlify/message-compiler'

/** @typedef {import('@intlify/message-compiler').MessageNode} MessageNode */

// The marks that src/text/ reads.
const BETWEEN_FORMS = '\x1e'
const AROUND_NAME = '\x1f'
export const BETWEEN_TEXTS = '\x1d'

/**
 * A text with marks in place of vue-i18n's syntax, so that its compiler stays out of the app. The functions
 * that it would generate are much larger. Throws if the text breaks vue-i18n's syntax.
 * @param {string} text
 */
export function compileMessage(text) {
  /** @type {(fault: string) => never} */
  const refuse = (fault) => {
    throw new Error(`${fault} in the text "${text}"`)
  }

  /** @type {(form: MessageNode) => string} */
  const marked = ({ items }) =>
    items
      .map((item) => {
        if ('value' in item) return item.value
        if ('key' in item && typeof item.key === 'string')
          return AROUND_NAME + item.key + AROUND_NAME
        return refuse('A link or a numbered placeholder')
      })
      .join('')

  if ([BETWEEN_FORMS, AROUND_NAME, BETWEEN_TEXTS].some((mark) => text.includes(mark)))
    refuse('A control character')
  const { body } = createParser({ onError: ({ message }) => refuse(message) }).parse(text)
  return ('cases' in body ? body.cases : [body]).map(marked).join(BETWEEN_FORMS)
}
