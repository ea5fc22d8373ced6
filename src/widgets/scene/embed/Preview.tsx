import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { embedMessages } from '../../../i18n/embed/index.ts';
import { HEIGHT_MESSAGE, SANDBOX, USUAL_HEIGHT_PX } from './html.ts';

/** The scene is run again for each address, so it waits for a pause in typing. */
const TYPING_PAUSE_MS = 400;

interface PreviewProps {
  address: string;
  /** Called with the height of the scene's first frame. */
  onMeasure(heightPx: number): void;
}

/** The embed itself, as another page would hold it. */
export function Preview({ address, onMeasure }: PreviewProps): JSX.Element {
  const messages = useMessages(embedMessages);
  const frame = useRef<HTMLIFrameElement>(null);
  const [first] = useState(address);
  const shown = useRef(address);
  const [height, setHeight] = useState(USUAL_HEIGHT_PX);
  useEffect(() => {
    if (address === shown.current) return;
    const timer = setTimeout(() => {
      shown.current = address;
      // A new `src` would add a step to the browser's Back for each letter typed.
      frame.current?.contentWindow?.location.replace(address);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      if (source !== frame.current?.contentWindow || data?.type !== HEIGHT_MESSAGE) return;
      setHeight(data.height);
      if (data.isFirst) onMeasure(data.height);
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  return <iframe title={messages.preview} src={first} sandbox={SANDBOX} height={height} ref={frame} />;
}
