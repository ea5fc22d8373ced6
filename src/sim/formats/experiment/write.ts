import { Document, visit } from 'yaml';
import type { Experiment } from '../../engine/experiment/types.ts';
import { experimentData } from './file-data.ts';

/** The text of a file that reads back as this experiment, a learner's actions included. */
export function writeExperiment(experiment: Experiment): string {
  const document = new Document(experimentData(experiment), { aliasDuplicateObjects: false });
  // Two levels of blocks, then one line for each topic, client and step, as authors write them.
  const blockDepth = 4;
  visit(document, {
    Collection(_, node, ancestors) {
      node.flow = ancestors.length >= blockDepth + 1;
    },
  });
  return document.toString({ lineWidth: 0 });
}
