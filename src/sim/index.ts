export { ASSUMPTIONS } from './assumptions.ts';
export {
  type FaultEffect,
  type Remedy,
  remediesOf,
  searchedMembers,
  type TopicRow,
  topicRows,
} from './check/by-topic.ts';
export * from './check/caveats.ts';
export { checkSetup } from './check/check.ts';
export { type Backdrop, checkInputOf, type Drawing, drawCluster, isUnrelated } from './check/drawing.ts';
export { drawFinding, withFix } from './check/outcomes.ts';
export type * from './check/types.ts';
export { BEFORE_START_MS } from './engine/cluster.ts';
export { actorOf } from './engine/kernel/random.ts';
export { murmur2 } from './engine/nodes/producer/murmur2.ts';
export { partitionForKey } from './engine/nodes/producer/partitioner.ts';
export type * from './engine/protocol/facts.ts';
export type { RunOptions } from './engine/world.ts';
export { type SettingChanges, settingAt, withSettings } from './experiment/change.ts';
export { findProblems } from './experiment/check.ts';
export * from './experiment/course-causes.ts';
export { readDuration, writeDuration } from './experiment/duration.ts';
export { experimentData, stepData } from './experiment/file-data.ts';
export { DEFAULT_SETTLE_MS, LIMITS } from './experiment/limits.ts';
export { nearestName } from './experiment/nearest.ts';
export { onlyTopic } from './experiment/only-topic.ts';
export { placeReplicas } from './experiment/placement.ts';
export {
  type Cause,
  type Conflict,
  ExperimentError,
  type FileCause,
  FileError,
  type NameKind,
  type Path,
  type Position,
  type Problem,
  type Shape,
  unknownName,
} from './experiment/problem.ts';
export { readClaims, readExperiment } from './experiment/read.ts';
export { recordOfStep } from './experiment/records.ts';
export * from './experiment/settings.ts';
export * from './experiment/types.ts';
export { writeExperiment } from './experiment/write.ts';
export { changesOf, searchFix } from './fault-search/fix.ts';
export { type SearchOptions, searchFaults, totalSchedules } from './fault-search/search.ts';
export * from './fault-search/types.ts';
export { finish } from './fault-search/work.ts';
export { parseExperiment, placesIn } from './formats/experiment-text.ts';
export { type LoadedQuiz, readExperimentText, readQuiz, type Shelf } from './formats/quiz/read.ts';
export * from './formats/quiz/types.ts';
export { labelsField, type Paragraph, readWording, type Wording } from './formats/quiz/wording.ts';
export { fields, oneOf } from './formats/schema.ts';
export * from './formats/search-scope.ts';
export * from './formats/text.ts';
export { type NamedText, YamlFile } from './formats/yaml-file.ts';
export { importCluster, isExperimentText } from './import/cluster.ts';
export { firstShapes, fitsDrawing, importedExperiment } from './import/experiment.ts';
export type * from './import/types.ts';
export { DRAWN, IMPORT_LIMITS, MOST_IMPORTED_BYTES } from './import/types.ts';
export * from './link/link.ts';
export { type ByteField, bytesOf, type EncodedBatch, encodeBatch } from './log/batch-bytes.ts';
export { OFFSET_ENTRY_BYTES, positionsOf, type SegmentIndex, TIME_ENTRY_BYTES } from './log/indexes.ts';
export * from './log/lookup.ts';
export * from './log/page-cache.ts';
export { type RecordData, utf8 } from './log/record-format.ts';
export { expiryOf } from './log/retention.ts';
export type { Batch, Entry } from './log/state.ts';
export {
  CLIENT_RULES,
  CLIENTS,
  type Client,
  type HashedKey,
  type KeyRoute,
  routeKey,
  type SignRule,
} from './models/client-hashes.ts';
export { type KeyLoad, type KeyMove, type KeySpread, keyMoves, spreadKeys } from './models/key-spread.ts';
export { type LeaderlessStore, leaderlessAfter } from './models/read-repair.ts';
export { type WorkQueue, workQueueAfter } from './models/work-queue.ts';
export * from './quiz/challenge.ts';
export { type Damage, settledBy } from './quiz/extras.ts';
export { askedField, flawOf } from './quiz/flaw.ts';
export * from './quiz/grade-challenge.ts';
export * from './quiz/grade-prediction.ts';
export * from './quiz/judge.ts';
export { type Answer, offeredItems, rightAnswer } from './quiz/prediction.ts';
export * from './quiz/reading.ts';
export * from './quiz/variants.ts';
export type { Bookmark } from './results/bookmarks.ts';
export * from './results/changelog.ts';
export { describeTopics } from './results/describe.ts';
export { type Divergence, type EpochLog, epochLog, firstDivergence } from './results/divergence.ts';
export { type ExchangeLine, exchangeAfter, type ReplicaChange } from './results/exchange.ts';
export { type LagSample, lagHistory, lagSample } from './results/lag-history.ts';
export { partitionStays, type ReadInOrder, readingOrder, type Stay } from './results/order.ts';
export type * from './results/outcome-types.ts';
export { type ClaimResult, checkClaims, isQuery, QueryError, queryValue } from './results/query.ts';
export type { Endpoint, Message, MessageKind } from './results/trace.ts';
export type * from './results/view-types.ts';
export { type RunResult, runExperiment } from './run.ts';
export { advanceRun, beginRun, Timeline, type UnfinishedRun } from './timeline.ts';
