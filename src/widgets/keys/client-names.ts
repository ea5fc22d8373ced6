import type { Client } from '@offset-zero/sim';

export const CLIENT_NAMES: Record<Client, string> = { java: 'Java', librdkafka: 'librdkafka', sarama: 'Sarama' };
