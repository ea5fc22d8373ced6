// Prints the keys that the three programs beside it read: one a line, as the hex of its UTF-8 bytes.
const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const korean = numbered(30, (n) => `주문-${String.fromCodePoint(0xac00 + n * 367)}`);

const keys = [
  ...['', ' ', '\0', '\uFEFFid', 'TT0124', '100:48069', '007', '7', 'null', 'ёж', 'еж', 'c', 'с', '👩‍👩‍👧', '🇰🇷'],
  // Every length of murmur2's tail, many times over.
  ...numbered(40, (n) => 'abcdefghij'.repeat(4).slice(0, n + 1)),
  ...numbered(120, (n) => `order-${n}`),
  ...korean,
  ...korean.map((key) => key.normalize('NFD')),
  ...numbered(32, (n) => `заказ-${String.fromCodePoint(0x430 + n)}`),
  ...numbered(32, (n) => String.fromCodePoint(0x1f600 + n).repeat(1 + (n % 3))),
  'x'.repeat(1000),
];

for (const key of keys) console.log(Buffer.from(key).toString('hex'));
