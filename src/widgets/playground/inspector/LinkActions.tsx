import { LIMITS, type Link } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { faultOn, linksBetween, nodesOf } from '../../kit/offers.ts';
import { voterOf } from '../board/layout.ts';
import { Action, type Scene } from './Action.tsx';
import { ActionForm } from './ActionForm.tsx';

type LinkScene = Scene & { link: Link };

export function LinkActions({ link, view, act }: LinkScene): JSX.Element {
  const lang = useLanguage();
  const { inspector, fields } = playgroundMessages[lang];
  const fault = faultOn(view, link);
  const state = fault?.cut
    ? inspector.linkCut
    : fault
      ? inspector.linkSlow(formatDuration(lang, fault.delayMs))
      : inspector.linkWell;
  return (
    <>
      <p class="oz-pg-note">{state}</p>
      {fault && <Action name="heal" onClick={() => act({ type: 'heal', target: link })} />}
      {!fault?.cut && (
        <Action
          name="cut"
          wording={link.some((id) => voterOf(view, id)) ? 'cut-voter' : 'cut'}
          onClick={() => act({ type: 'cut', link })}
        />
      )}
      <ActionForm
        name="slow"
        isOpen
        fields={[{ name: 'delay', label: fields.delay, first: '2000', ms: { min: 1, max: LIMITS.linkDelayMs } }]}
        onSubmit={({ numbers }) => act({ type: 'slow', link, delayMs: numbers.delay ?? 0 })}
      />
    </>
  );
}

export function LinkButton({
  link,
  view,
  inspect,
  children,
}: LinkScene & { children: ComponentChildren }): JSX.Element {
  const { board } = useMessages(playgroundMessages);
  const { brokerStates } = useMessages(kitMessages);
  const fault = faultOn(view, link);
  const state = fault && (fault.cut ? 'cut' : 'slow');
  return (
    <Button
      data-link={link.join('-')}
      data-state={state}
      aria-label={[board.link(link), state && brokerStates[state]].filter(Boolean).join(', ')}
      onClick={() => inspect({ kind: 'link', link })}
    >
      {children}
      {state && <Icon name={state === 'cut' ? 'cut' : 'wait'} />}
    </Button>
  );
}

export function NetworkActions(scene: Scene): JSX.Element {
  const { inspector } = useMessages(playgroundMessages);
  const { links } = scene.view;
  const nodes = nodesOf(scene.view);

  return (
    <>
      {(links.length > 0 || nodes.some(({ isolated }) => isolated)) && (
        <Action name="heal-all" onClick={() => scene.act({ type: 'heal', target: 'all' })} />
      )}
      <fieldset class="oz-group">
        <legend>{inspector.chooseLink}</legend>
        <div class="oz-targets">
          {linksBetween(nodes).map((link) => (
            <LinkButton key={link.join()} link={link} {...scene}>
              {link.join('–')}
            </LinkButton>
          ))}
        </div>
      </fieldset>
    </>
  );
}
