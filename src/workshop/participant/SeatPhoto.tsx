import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import type { StepPicture } from '../plan/types.ts';
import type { SeatProps } from './seat-props.ts';

const RETRY_MS = 3000;

/** The step's picture, in a frame of one height, so that its arrival moves no ballot. Until then its description stands there. */
export function SeatPhoto({ seat, view, picture }: SeatProps & { picture: StepPicture }): JSX.Element {
  const alt = picture.alt[useLanguage()];
  const messages = useMessages(roomMessages).picture;
  const [address, setAddress] = useState<string>();
  const [isLarge, setLarge] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => {
      seat.picture(view.state.step, leaving.signal).then(
        (blob) => setAddress(URL.createObjectURL(blob)),
        () => {
          if (!leaving.signal.aborted) timer = setTimeout(load, RETRY_MS);
        },
      );
    };
    load();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [seat]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return (
    <div class="oz-room-photo" data-large={isLarge ? '' : undefined}>
      <div tabIndex={isLarge ? 0 : undefined}>
        {address ? <img class="oz-photo" src={address} alt={alt} /> : <p>{alt}</p>}
      </div>
      <Button data-do="enlarge" isOff={!address} onClick={() => setLarge(!isLarge)}>
        {isLarge ? messages.shrink : messages.enlarge}
      </Button>
    </div>
  );
}
