import { type Experiment, type SendStep, stepsAndActions } from '@offset-zero/sim';

export function sendSteps(experiment: Experiment): SendStep[] {
  return stepsAndActions(experiment).filter((step) => step.type === 'send');
}
