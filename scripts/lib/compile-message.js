import { baseCompile } from '@intlify/message-compiler'

/**
 * A text as code for vue-i18n, so that its compiler stays out of the app: a function where there is
 * something to fill in or choose, and else a string. Throws if the text breaks vue-i18n's syntax.
 * @param {string} text
 */
export function compileMessage(text) {
  const { code } = baseCompile(text, {
    mode: 'arrow',
    onError({ message }) {
      throw new Error(`${message} in the text "${text}"`)
    },
  })
  return /[{|@\\]/.test(text) ? code : JSON.stringify(text)
}
