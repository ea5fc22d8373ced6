import { ELR_FEATURE, importCluster, importedExperiment, readKafkaVersion } from '@offset-zero/sim';
import { expect, test } from 'vitest';

const listing = (tail: string) =>
  `Topic: pay\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: \n\tTopic: pay\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1${tail}\n`;
const feature = (name: string, level: string) =>
  `Feature: ${name}\tSupportedMinVersion: 0\tSupportedMaxVersion: 1\tFinalizedVersionLevel: ${level}\tEpoch: 12\n`;
const BLANK = listing('\tElr: \tLastKnownElr: ');
const PROMPT = '$ kafka-features.sh --bootstrap-server localhost:9092 describe\n';

test.each([
  ['a blank column', BLANK, '', undefined],
  ['no column', listing(''), '', 0],
  ['N/A', listing('\tElr: N/A\tLastKnownElr: N/A'), '', 0],
  ['an eligible replica', listing('\tElr: 2\tLastKnownElr: '), '', 1],
  ['4.0', BLANK, '4.0', 0],
  ['a version, over an old tool’s listing', listing(''), '4.1.1', 1],
  ['the feature', BLANK + PROMPT + feature(ELR_FEATURE, '1') + feature('metadata.version', '4.1-IV1'), '', 1],
  ['an upgraded cluster’s feature, over its version', feature(ELR_FEATURE, '0') + BLANK, '4.4', 0],
  ['an old metadata version', BLANK + feature('metadata.version', '3.9-IV0'), '', 0],
  ['a new metadata version alone', BLANK + feature('metadata.version', '4.1-IV1'), '', undefined],
])('eligible leader replicas by %s', (_, text, version, level) => {
  const cluster = importCluster([{ name: 'pasted', text }], { kafka: readKafkaVersion(version) });
  expect(cluster.problems).toEqual([]);
  expect(importedExperiment(cluster).features?.[ELR_FEATURE]).toBe(level);
  expect(cluster.notes.some(({ code }) => code === 'elr-unknown')).toBe(level === undefined);
});
