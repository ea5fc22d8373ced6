/** Undefined if the work throws this kind of error. Any other is thrown on. */
export function unlessRefused<Result>(
  refusal: new (...args: never[]) => Error,
  work: () => Result,
): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof refusal) return undefined;
    throw error;
  }
}
