/** Real Kafka could not be installed or run. The message is complete, so it is shown without a stack trace. */
export class RunnerError extends Error {}
