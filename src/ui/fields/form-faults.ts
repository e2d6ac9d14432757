/**
 * Goes to the first field that is wrong, if one is. A part marked `data-own-form` has a button of
 * its own, and is checked only when it is the part asked about.
 */
export function showFirstFault(form: HTMLElement | null): boolean {
  const faulty = [...(form?.querySelectorAll('input') ?? [])].filter((field) => {
    const part = field.closest('[data-own-form]')
    return (!part || part === form) && !field.checkValidity()
  })
  faulty[0]?.closest('details')?.setAttribute('open', '')
  faulty[0]?.focus()
  faulty[0]?.scrollIntoView({ block: 'center' })
  return faulty.length > 0
}

/** For a button that keeps or sends what a form holds. A wrong field would send its earlier value. */
export function showFirstFaultAround({ target }: Event): boolean {
  return target instanceof Element && showFirstFault(target.closest('form'))
}
