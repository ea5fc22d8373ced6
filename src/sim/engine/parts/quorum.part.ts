import { BOOTSTRAP_ROLE } from '../nodes/controller/quorum/bootstrap.ts';
import { firstLog, MEMBER_ROLE } from '../nodes/controller/quorum/member.ts';

export const quorum = { member: MEMBER_ROLE, bootstrap: BOOTSTRAP_ROLE, firstLog };
