import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import { directorMessages } from '../../../i18n/director/index.ts';
import { Button } from '../../kit/Button.tsx';
import { EmbedPanel } from '../../scene/embed/EmbedPanel.tsx';
import { SCENE_LIMITS } from '../../scene/types.ts';
import { download } from '../../share/download.ts';
import { useDesk } from '../desk.ts';
import { Select } from '../forms/Select.tsx';
import { ASKED_FATES, type SceneNotes } from '../state/scene-notes.ts';
import { branchOf } from '../state/workspace.ts';
import './director.css';
import { type OfferedView, switchesFor, viewsFor } from './offers.ts';
import { Stops } from './Stops.tsx';
import { sceneFileText } from './scene-file.ts';
import { NO_NOTES, toldScene } from './told-scene.ts';
import { Words } from './Words.tsx';

const MOST_SWITCHES = 4;

/** Makes a scene of the active branch, with no YAML. */
export function DirectorPanel(): JSX.Element {
  const lang = useLanguage();
  const messages = directorMessages[lang];
  const { sandbox } = useDesk();
  const { letter, notes = NO_NOTES } = branchOf(useStore(sandbox.$workspace));
  const run = useStore(sandbox.active.$timeline);
  const offered = useMemo(() => switchesFor(run.experiment), [run]);
  const told = useMemo(() => toldScene(lang, notes, run, offered), [notes, run]);
  const [savedName, setSavedName] = useState<string>();
  const { name, view = 'stage', settings } = told.scene;
  const chosen = Object.keys(settings);
  const set = (change: Partial<SceneNotes>): void => sandbox.setNotes({ ...notes, ...change });
  const saveFile = (): void => {
    download(`${name}.yaml`, sceneFileText(lang, told), 'application/yaml');
    setSavedName(name);
  };
  return (
    <div class="oz-pg-columns oz-director">
      <div>
        <h2>{messages.heading(letter)}</h2>
        <p class="oz-pg-note">{messages.help}</p>
        <Words
          name="title"
          label={messages.title}
          value={notes.title}
          placeholder={messages.untitled}
          maxLength={SCENE_LIMITS.titleCharacters}
          onChange={(title) => set({ title })}
        />
        <Stops key={letter} notes={notes} run={run} />
        <Select
          name="view"
          label={messages.view}
          value={view}
          options={viewsFor(run.experiment)}
          text={(each) => messages.views[each as OfferedView]}
          onChange={(each) => set({ view: each as OfferedView })}
        />
        <Select
          name="asks"
          label={messages.asks}
          value={notes.asks ?? ''}
          options={['', ...ASKED_FATES]}
          text={(fate) => (fate ? messages.questions[fate as (typeof ASKED_FATES)[number]] : messages.noQuestion)}
          onChange={(fate) => set({ asks: ASKED_FATES.find((each) => each === fate) ?? null })}
        />
        <fieldset class="oz-group">
          <legend>{messages.switches(MOST_SWITCHES)}</legend>
          {Object.keys(offered).map((address) => {
            const isOn = chosen.includes(address);
            return (
              <label class="oz-check" key={address}>
                <input
                  type="checkbox"
                  name={address}
                  checked={isOn}
                  disabled={!isOn && chosen.length >= MOST_SWITCHES}
                  onChange={() =>
                    set({ switches: isOn ? chosen.filter((each) => each !== address) : [...chosen, address] })
                  }
                />
                <code>{address}</code>
              </label>
            );
          })}
        </fieldset>
      </div>
      <div>
        <h2>{messages.share}</h2>
        <EmbedPanel name={name} embedded={told}>
          <Button data-control="save-scene" onClick={saveFile}>
            {messages.saveFile}
          </Button>
          <p class="oz-pg-note" role="status">
            {savedName && (
              <>
                {messages.inPlan} <code>{`- { kind: scene, scene: ${savedName}, minutes: 5 }`}</code>
              </>
            )}
          </p>
        </EmbedPanel>
      </div>
    </div>
  );
}
