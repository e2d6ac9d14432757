import type { Id } from '@/core/model/values'
import { optionalTextIn } from '../i18n'

export function technologyText(id: Id): string {
  return optionalTextIn('technologies.*', `${id}.title`) ?? id
}

export function technologyEffectText(id: Id): string {
  return optionalTextIn('technologies.*', `${id}.effect`) ?? ''
}
