import { useStore } from '@nanostores/preact';
import { type TransactionView, transactionStage } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { transactionMessages } from '../../i18n/transactions/index.ts';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { Lane } from '../stage/view.ts';

/** The coordinator's count towards `transaction.timeout.ms`. It stays full once that has ended the transaction. */
function Clock({ player, view, transaction }: Lane & { transaction: TransactionView }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(transactionMessages);
  const nowMs = useStore(player.$atMs);
  const { state, transactionalId } = transaction;
  const decision = factsSoFar(player, view).findLast(
    (fact) => fact.type === 'transaction-decided' && fact.transactionalId === transactionalId,
  );
  const isRunning = state?.status === 'ongoing';
  const isOver = !isRunning && decision?.type === 'transaction-decided' && decision.reason === 'timeout';
  const share = isRunning ? Math.min(1, (nowMs - state.startedAtMs) / state.timeoutMs) : Number(isOver);
  return (
    <p class="oz-txn-clock" data-over={isOver || undefined}>
      {state && (isRunning || isOver) && (
        <>
          {messages.timeout} <i style={{ '--share': share }} /> <b>{formatDuration(lang, state.timeoutMs)}</b>
        </>
      )}
    </p>
  );
}

/** Each transactional producer, as its own application sees it. */
export function Writers(lane: Lane): JSX.Element {
  const messages = useMessages(transactionMessages);
  const { player, view, label, show } = lane;
  const { endMs, result } = player.$timeline.get();
  const past = factsSoFar(player, view);
  const writers = view.producers.filter(({ transaction }) => transaction);
  const isSeveral = writers.length > 1;
  // A run that could have no timeout is spared the clock.
  const canExpire =
    result.ledger.some(({ fates }) => fates.includes('open')) ||
    writers.some(({ settings }) => settings['transaction.timeout.ms'] < endMs);
  const [only] = view.transactions;
  return (
    <div class="oz-txn-writers">
      {writers.map(({ name, settings, transaction, error }) => {
        const stage = transactionStage(past, name);
        return (
          <p key={name} data-part={partName('producer', name)}>
            <b>{name}</b>
            {isSeveral && <code>{settings['transactional.id']}</code>}
            {show.includes('epochs') && !error && transaction && transaction.epoch >= 0 && (
              <span>{messages.epoch(transaction.epoch)}</span>
            )}
            <strong data-stage={error ? 'crashed' : stage}>{error ?? messages.stages[stage]}</strong>
          </p>
        );
      })}
      {only && !isSeveral && !label && canExpire && <Clock {...lane} transaction={only} />}
    </div>
  );
}
