import { CONSUMER_ROLE } from '../nodes/consumer/consumer.ts';
import { COORDINATOR_ROLE } from '../nodes/coordinator/coordinator.ts';

export const groups = { consumer: CONSUMER_ROLE, coordinator: COORDINATOR_ROLE };
