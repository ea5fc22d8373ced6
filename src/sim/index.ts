export { ASSUMPTIONS } from './engine/assumptions.ts';
export { findProblems } from './engine/check.ts';
export { BEFORE_START_MS } from './engine/cluster.ts';
export { stepsAndActions } from './engine/experiment/all-steps.ts';
export * from './engine/experiment/course-causes.ts';
export { ELR_FEATURE, type Features, hasElr } from './engine/experiment/features.ts';
export {
  OFFSETS_TOPIC,
  OFFSETS_TOPIC_SETTINGS,
  partitionFor,
  TRANSACTIONS_TOPIC,
} from './engine/experiment/internal-topics.ts';
export { DEFAULT_SETTLE_MS, LIMITS } from './engine/experiment/limits.ts';
export { likelyName, nearestName } from './engine/experiment/nearest.ts';
export { ACTIVE_CONTROLLER, ACTIVE_CONTROLLER_NAME, nodeIdsOf } from './engine/experiment/nodes.ts';
export { onlyTopic } from './engine/experiment/only-topic.ts';
export { placeReplicas } from './engine/experiment/placement.ts';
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
} from './engine/experiment/problem.ts';
export { recordOfStep } from './engine/experiment/records.ts';
export * from './engine/experiment/settings.ts';
export {
  consumerOf,
  isInternalTopic,
  producerOf,
  usesTransactions,
} from './engine/experiment/transactions.ts';
export * from './engine/experiment/types.ts';
export { actorOf } from './engine/kernel/random.ts';
export { type ByteField, bytesOf, type EncodedBatch, encodeBatch } from './engine/log/batch-bytes.ts';
export { OFFSET_ENTRY_BYTES, positionsOf, type SegmentIndex, TIME_ENTRY_BYTES } from './engine/log/indexes.ts';
export * from './engine/log/lookup.ts';
export { type RecordData, utf8 } from './engine/log/record-format.ts';
export { expiryOf } from './engine/log/retention.ts';
export type { Batch, Entry } from './engine/log/state.ts';
export {
  CLIENT_RULES,
  CLIENTS,
  type Client,
  type HashedKey,
  type KeyRoute,
  routeKey,
  type SignRule,
} from './engine/nodes/producer/client-hashes.ts';
export { murmur2 } from './engine/nodes/producer/murmur2.ts';
export { partitionForKey } from './engine/nodes/producer/partitioner.ts';
export type { Bookmark } from './engine/observe/bookmarks.ts';
export type * from './engine/observe/outcome-types.ts';
export * from './engine/observe/page-cache.ts';
export { brokenBy, type ClaimResult, checkClaims, isQuery, QueryError, queryValue } from './engine/observe/query.ts';
export type { QuorumView, VoterView } from './engine/observe/quorum-types.ts';
export type { Endpoint, Message, MessageKind } from './engine/observe/trace-types.ts';
export type * from './engine/observe/view-types.ts';
export type * from './engine/protocol/facts.ts';
export { isReassigning } from './engine/protocol/metadata.ts';
export type { QuorumFactType } from './engine/protocol/quorum-facts.ts';
export { type RunResult, runExperiment } from './engine/run.ts';
export { advanceRun, beginRun, Timeline, type UnfinishedRun } from './engine/timeline.ts';
export type { RunOptions } from './engine/world.ts';
export { resolveSettings, type SettingChanges, settingAt, withSettings } from './formats/experiment/change.ts';
export { readDuration, writeDuration } from './formats/experiment/duration.ts';
export { experimentData, stepData } from './formats/experiment/file-data.ts';
export { readClaims, readExperiment } from './formats/experiment/read.ts';
export { writeExperiment } from './formats/experiment/write.ts';
export { parseExperiment, placesIn } from './formats/experiment-text.ts';
export { likeliestKind, statesFormat } from './formats/file-kind.ts';
export * from './formats/link/link.ts';
export { countMoves } from './formats/quiz/moves.ts';
export * from './formats/quiz/types.ts';
export * from './formats/search-scope.ts';
export * from './formats/text.ts';
export {
  type FaultEffect,
  type Remedy,
  remediesOf,
  searchedMembers,
  type TopicRow,
  topicRows,
} from './tools/check/by-topic.ts';
export * from './tools/check/caveats.ts';
export { checkSetup } from './tools/check/check.ts';
export { type Backdrop, checkInputOf, type Drawing, drawCluster, isUnrelated } from './tools/check/drawing.ts';
export { drawFinding, withFix } from './tools/check/outcomes.ts';
export type * from './tools/check/types.ts';
export { Crew, createHelp, type Errand, type ErrandResult, type Helper } from './tools/fault-search/crew.ts';
export { changesOf, searchFix } from './tools/fault-search/fix.ts';
export { type SearchOptions, searchFaults, totalSchedules } from './tools/fault-search/search.ts';
export * from './tools/fault-search/types.ts';
export { votersOf } from './tools/fault-search/voters.ts';
export { finish } from './tools/fault-search/work.ts';
export * from './tools/grading/challenge.ts';
export { type Damage, settledBy } from './tools/grading/extras.ts';
export { askedField, flawOf } from './tools/grading/flaw.ts';
export * from './tools/grading/grade-challenge.ts';
export * from './tools/grading/grade-prediction.ts';
export * from './tools/grading/judge.ts';
export { type Answer, offeredItems, rightAnswer } from './tools/grading/prediction.ts';
export * from './tools/grading/reading.ts';
export * from './tools/grading/variants.ts';
export { importCluster, isExperimentText } from './tools/import/cluster.ts';
export { defaultFeatures, readKafkaVersion } from './tools/import/elr.ts';
export { firstShapes, fitsDrawing, importedExperiment } from './tools/import/experiment.ts';
export type * from './tools/import/types.ts';
export { DRAWN, IMPORT_LIMITS, MOST_IMPORTED_BYTES, SERVED_BY } from './tools/import/types.ts';
export { type KeyLoad, type KeyMove, type KeySpread, keyMoves, spreadKeys } from './tools/models/key-spread.ts';
export { type Order, ordersAfter } from './tools/models/orders.ts';
export { type HandlerName, type Payment, paymentsAfter } from './tools/models/payments.ts';
export { withModels } from './tools/models/queries.ts';
export { type LeaderlessStore, leaderlessAfter } from './tools/models/read-repair.ts';
export { movesOf, type Past, POISON } from './tools/models/service.ts';
export { SIZING_ASSUMPTIONS, type Sizing, type Span, sizeTopic, type Workload } from './tools/models/sizing.ts';
export { statusesAfter } from './tools/models/statuses.ts';
export { type WorkQueue, workQueueAfter } from './tools/models/work-queue.ts';
export { type Approximation, approximationsIn } from './tools/readings/approximations.ts';
export { type BatchLife, batchLives } from './tools/readings/batch-lives.ts';
export * from './tools/readings/changelog.ts';
export { describeTopics } from './tools/readings/describe.ts';
export { type DiskUse, diskUse } from './tools/readings/disk-use.ts';
export { type Divergence, type EpochLog, epochLog, firstDivergence } from './tools/readings/divergence.ts';
export { type ExchangeLine, exchangeAfter, type ReplicaChange } from './tools/readings/exchange.ts';
export { type LagSample, lagHistory, lagSample } from './tools/readings/lag-history.ts';
export { partitionStays, type ReadInOrder, readingOrder, type Stay } from './tools/readings/order.ts';
export { type MemberHistory, type MemberState, pollHistory } from './tools/readings/poll-history.ts';
export * from './tools/readings/quorum-standing.ts';
export { type SizeLimit, sizeChecks } from './tools/readings/size-checks.ts';
export { receiptsOf, transactionStage } from './tools/readings/transactions.ts';

// The course's own readers. Their types name valibot's, which need the DOM's, so the package's declarations leave them out.

/** @internal */
export { isMapping } from './formats/experiment/reader.ts';
/** @internal */
export { experimentShapes } from './formats/experiment/shape.ts';
/** @internal */
export {
  type LoadedQuiz,
  readExperimentText,
  readQuiz,
  type Shelf,
  schemaOf as quizShape,
} from './formats/quiz/read.ts';
/** @internal */
export { QUIZ_KINDS } from './formats/quiz/schema.ts';

/** @internal */
export { anyWording, labelsField, type Paragraph, readWording, type Wording } from './formats/quiz/wording.ts';

/** @internal */
export { fields, formatField, oneOf } from './formats/schema.ts';

/** @internal */
export { YamlFile } from './formats/yaml-file.ts';
/** @internal */
export { unlessRefused } from './tools/unless-refused.ts';

// For the course's pages, which fetch the engine in parts.

/** @internal */
export { type PartName, partsOf } from './engine/parts/parts.ts';
/** @internal */
export { loadParts, loadPartsForChanges } from './tools/load-parts.ts';
