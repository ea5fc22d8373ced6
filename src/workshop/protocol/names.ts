/** With the Hangul fillers and the empty Braille cell, which people paste to get a blank nickname. */
const BLANK = /[\s\u115f\u1160\u2800\u3164\uffa0]/g;
/** Controls, lone surrogates, and the marks that turn text round or hide in it. Joiners stay, for emoji. */
const UNSEEN = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;

/** A name as it is kept: composed, on one line, and with nothing invisible that could rearrange its neighbours. */
export function tidyName(typed: string): string {
  return typed.replace(BLANK, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** With the seat's number, since two people may give one name. Empty for someone who gave none. */
export function numberedName({ name, seat }: { name: string; seat: number }): string {
  return name && `${name} #${seat}`;
}
