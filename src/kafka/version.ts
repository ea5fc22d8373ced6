/** The release that the engine models, and that recordings must come from. */
export const KAFKA_VERSION = '4.4.0';
