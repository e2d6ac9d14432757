import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ArmyList } from '@/core/model/army'
import { sameData } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { deleteArmy, listArmies, putArmy, type KeptArmy } from '@/storage/armies'
import { t } from './i18n'
import { useNotice } from './notice'
import { newId } from './random'
import { store } from './shelving'

export const useArmyLibrary = defineStore('army-library', () => {
  const armies = shallowRef<KeptArmy[]>()

  async function refresh(): Promise<void> {
    armies.value = await listArmies().catch((error) => (console.warn(error), []))
  }

  async function change(write: () => Promise<void>): Promise<boolean> {
    const stored = await store(write)
    await refresh()
    return stored
  }

  /** Without an id it is a new army, unless the very same list is already kept. */
  function keep(list: ArmyList, id?: Id): Promise<boolean> {
    return change(async () => {
      const twin = (await listArmies()).find((army) => sameData(army.list, list))
      await putArmy({ id: id ?? twin?.id ?? newId(), updatedAt: Date.now(), list })
    })
  }

  async function remove(army: KeptArmy): Promise<void> {
    if (!(await change(() => deleteArmy(army.id)))) return
    const offer = { label: t('common.undo'), run: () => change(() => putArmy(army)) }
    useNotice().show(t('library.deleted', army.list), offer)
  }

  return { armies, refresh, keep, remove }
})
