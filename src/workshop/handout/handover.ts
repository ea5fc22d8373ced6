import type { Plan } from '../plan/types.ts';

/**
 * An instructor's own plan has no address, so the print page asks for it from the window that has it open.
 * Nothing is stored. The channel's name carries the version of these letters.
 */

const CHANNEL = 'offset-zero:handout:1';

interface Letter {
  ticket: string;
  plan?: Plan;
}

/** Answers whoever asks with this ticket, until the returned function is called. */
export function offerPlan(ticket: string, plan: Plan): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Letter>) => {
    if (data.ticket === ticket && !data.plan) channel.postMessage({ ticket, plan } satisfies Letter);
  };
  return () => channel.close();
}

/** `receive` is never called if that window is gone. */
export function askForPlan(ticket: string, receive: (plan: Plan) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Letter>) => {
    if (data.ticket === ticket && data.plan) receive(data.plan);
  };
  channel.postMessage({ ticket } satisfies Letter);
  return () => channel.close();
}
