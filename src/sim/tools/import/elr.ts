/** Whether the cluster has eligible leader replicas, from the strongest evidence that there is. */

import { ELR_FEATURE, type Features } from '../../engine/experiment/features.ts';
import type { Evidence } from './evidence.ts';
import type { ImportNote, KafkaVersion, Place } from './types.ts';

/** A line of `kafka-features.sh describe`. */
const FEATURE_LINE = /^\s*Feature: *([\w.]{1,100})\s+SupportedMinVersion:.{0,200}?FinalizedVersionLevel: *(\d+)/;

/** Reads `3.9` or `4.1.0`. Larger numbers are a vendor's, and would be taken for a recent Kafka. */
export function readKafkaVersion(text: string): KafkaVersion | undefined {
  const [, major, minor] = /^v?([0-4])\.(\d{1,2})(?:\.(?:\d+|x)){0,2}$/i.exec(text.trim()) ?? [];
  return major === undefined ? undefined : [Number(major), Number(minor)];
}

/** They are on in a cluster that was created with 4.1 or later. */
const hasElrByDefault = ([major, minor]: KafkaVersion): boolean => major > 4 || (major === 4 && minor >= 1);

const featuresWith = (isOn: boolean): Features => ({ [ELR_FEATURE]: isOn ? 1 : 0 });

export const defaultFeatures = (version: KafkaVersion): Features => featuresWith(hasElrByDefault(version));

/** Returns whether the line was a feature's. Before metadata version 4.0 there is no line for the ELR, nor any ELR. */
export function readFeatureLine(line: string, place: Place, found: Evidence): boolean {
  const [, name, level] = FEATURE_LINE.exec(line) ?? [];
  if (name === undefined) return false;
  found.recognise(place);
  if (name === ELR_FEATURE) found.elrLevels.push({ isOn: Number(level) > 0, ...place });
  if (name === 'metadata.version' && Number(level) < 4) found.elrLevels.push({ isOn: false, ...place });
  return true;
}

/** Undefined if nothing tells. A recent image doesn't, since an upgrade leaves the feature off. */
export function resolveFeatures(found: Evidence, kafka: KafkaVersion | undefined): Features | undefined {
  const { elrLevels, listing, nodes, report } = found;
  const decide = (isOn: boolean, note: ImportNote): Features => {
    report.note(note);
    return featuresWith(isOn);
  };
  const stated = elrLevels.find(({ isOn }) => !isOn) ?? elrLevels[0];
  if (stated) return decide(stated.isOn, { code: 'elr-stated', ...stated });
  if (kafka) return decide(hasElrByDefault(kafka), { code: 'elr-by-version', isOn: hasElrByDefault(kafka) });
  if (listing.elrInUse) return decide(true, { code: 'elr-stated', isOn: true, ...listing.elrInUse });
  if (listing.lacksElr) return decide(false, { code: 'older-listing' });
  const older =
    nodes.find(({ version }) => version && !hasElrByDefault(version))?.place ??
    report.notes.find(({ code }) => code === 'zookeeper');
  return older && decide(false, { ...older, code: 'older-version' });
}
