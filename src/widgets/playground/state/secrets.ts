/** A setting or a variable that has a secret for its value, a Kubernetes Secret, a password in an address, or a key in PEM. */
const SECRET =
  /(password|passwd|secret|jaas[._]config|user[._]info|[._]key)\w{0,40}["'\]]{0,2}\s*=|(password|passwd|secret|jaas[._]config|user[._]info|[._]token|api[._-]?key)\w{0,40}["'\]]{0,2}(: *[^\s{]|,?\s+"?value"?:)|kind: Secret|:\/\/[^\s:/]+:[^\s/]+@|PRIVATE KEY/i;

/** Nothing in an experiment looks like this, but the clipboard of someone who runs Kafka may. */
export function hasSecret(text: string): boolean {
  return SECRET.test(text);
}
