import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { Lab, type LabProps, type StageProps } from '../kit/Lab.tsx';
import { BookmarkStage } from './BookmarkStage.tsx';
import { BookmarkTools, type Tool } from './BookmarkTools.tsx';
import './bookmarks.css';

/** One partition's log with each group's bookmarks under it. Each group has one consumer. */
export function Bookmarks({ tools, ...lab }: LabProps & { tools: readonly Tool[] }): JSX.Element {
  const controls = useCallback((props: StageProps) => <BookmarkTools {...props} tools={tools} />, [tools]);
  return <Lab {...lab} stage={BookmarkStage} controls={tools.length > 0 ? controls : undefined} hasLedger={false} />;
}
