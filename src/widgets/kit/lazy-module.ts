import { useStore } from '@nanostores/preact';
import { loadPartsForChanges } from '@offset-zero/sim';
import { atom } from 'nanostores';
import { useEffect } from 'preact/hooks';
import { messagesLoaded } from '../../i18n/loading.ts';

export interface LazyModule<Module> {
  /** Fetches it, with its messages, and then does the work. */
  load(work?: (module: Module) => void): void;
  /** Undefined until it has come, and null if it could not. */
  useModule(isWanted: boolean): Module | null | undefined;
}

/** Code that a page fetches on first use, and that is therefore outside its budget. */
export function lazyModule<Module>(importModule: () => Promise<Module>): LazyModule<Module> {
  const $module = atom<Module | null | undefined>(undefined);
  const load: LazyModule<Module>['load'] = (work) => {
    // Whatever lets a learner change a run comes this way.
    Promise.all([importModule(), loadPartsForChanges()])
      .then(([module]) => messagesLoaded().then(() => module))
      .then(
        (module) => {
          $module.set(module);
          work?.(module);
        },
        () => $module.set(null),
      );
  };
  return {
    load,
    useModule(isWanted) {
      useEffect(() => {
        if (isWanted) load();
      }, [isWanted]);
      return useStore($module);
    },
  };
}
