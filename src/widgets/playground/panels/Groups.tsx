import type { ClusterView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';

/** Where each group stands in one topic. */
export function Groups({ view, topic }: { view: ClusterView; topic: string | undefined }): JSX.Element {
  const { groups } = useMessages(playgroundMessages);
  const isReader = (group: string): boolean => view.consumers.some((one) => one.group === group && one.topic === topic);
  return (
    <>
      {view.groups
        .filter(({ name }) => isReader(name))
        .map(({ name, bookmarks, isRebalancing }) => (
          <table key={name} class="oz-pg-table" data-group={name}>
            <caption>{groups.title(name, isRebalancing)}</caption>
            <thead>
              <tr>
                {groups.columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {bookmarks.map(({ index, owner, position, committed, lag }) => (
                <tr key={index}>
                  {[index, owner, position, committed, lag].map((value, column) => (
                    <td key={column}>{value ?? '—'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
    </>
  );
}
