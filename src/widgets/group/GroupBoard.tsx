import type { JSX } from 'preact';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { GroupStage } from './GroupStage.tsx';

export function GroupBoard(props: LabProps): JSX.Element {
  const hasRecords = props.experiment.steps.some((step) => step.type === 'send');
  return <Lab {...props} stage={GroupStage} hasLedger={hasRecords} />;
}
