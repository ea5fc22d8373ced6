export const CODE_DIGITS = 6;

/** The code in what someone typed or pasted: full-width digits, spaces, dashes and a whole link all do. */
export function readCode(typed: string): string | null {
  const lastPart = typed.replace('№', '').normalize('NFKC').trim().replace(/\/+$/, '').split(/[/=]/).at(-1) ?? '';
  const digits = lastPart.replace(/[\s\p{Pd}\p{Cf}.,#]/gu, '');
  return new RegExp(`^\\d{${CODE_DIGITS}}$`).test(digits) ? digits : null;
}

/** In two halves, as it is read out. */
export function spellCode(code: string): string {
  return `${code.slice(0, CODE_DIGITS / 2)} ${code.slice(CODE_DIGITS / 2)}`;
}

/** What the QR holds and people type. The server sends it on to the join page in the device's language. */
export function joinAddress(origin: string, code: string): string {
  return `${origin}/${code}`;
}

export function checkAddress(origin: string): string {
  return `${origin}/check`;
}

/** A fragment is never sent to a server, and survives the redirect to the console in the browser's language. */
export function consoleAddress(origin: string, secret: string): string {
  return `${origin}/console#secret=${secret}`;
}
