import { formatFor } from '../i18n'

/** An imported time may be past what a date can hold. */
function timeText(at: number, name: string, options: Intl.DateTimeFormatOptions): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime())
    ? ''
    : formatFor(name, (tag) => new Intl.DateTimeFormat(tag, options)).format(date)
}

export function clockText(at: number): string {
  return timeText(at, 'clock', { timeStyle: 'short' })
}

export function longDateText(at: number): string {
  return timeText(at, 'date', { dateStyle: 'long' })
}

export function dayText(at: number): string {
  return timeText(at, 'day', { day: 'numeric', month: 'short' })
}
