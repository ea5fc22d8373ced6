import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { useMessages } from '../../../i18n/context.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { joinAddress, spellCode } from '../../protocol/addresses.ts';
import { InLanguages } from '../../slides/InLanguages.tsx';
import type { Audience } from '../use-showing.ts';

/** Black on white in either theme, with the quiet zone that scanners need. */
export function Qr({ address }: { address: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(address, { ecc: 'M', border: 3 }), [address]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  const label = useMessages(slidesMessages).qr(address);
  return (
    <svg class="oz-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function JoinWords({ audience }: { audience: Audience }): JSX.Element {
  return (
    <div class="oz-screen-stack oz-screen-join">
      <InLanguages text={(lang) => slidesMessages[lang].join} />
      <code>{joinAddress(audience.origin, audience.code)}</code>
      <p>
        <InLanguages text={(lang) => slidesMessages[lang].code} />
        <b>{spellCode(audience.code)}</b>
      </p>
    </div>
  );
}
