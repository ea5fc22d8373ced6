/** A setting that has a secret for its value, or a key in PEM. */
const SECRET =
  /(password|passwd|secret|jaas[._]config|user[._]info|[._]key)["']?\s*=|(password|secret|jaas[._]config)["']?: *[^\s{]|PRIVATE KEY/i;

/** Nothing in an experiment looks like this, but the clipboard of someone who runs Kafka may. */
export function hasSecret(text: string): boolean {
  return SECRET.test(text);
}
