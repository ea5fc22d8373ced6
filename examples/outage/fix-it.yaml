# yaml-language-server: $schema=schemas/quiz.json

# 과제: goal을 이루는 조작이면 무엇이든 통과합니다.
# Задача: засчитываются любые ходы, после которых выполнена goal.
format: 1
kind: challenge
experiment: slow-worker
view: lag
setup: { settings: [max.poll.interval.ms, max.poll.records] }
settings:
  session.timeout.ms: [45000, 90000]
  max.poll.interval.ms: [7000, 10000, 15000]
  max.poll.records: [500, 3, 1]
goal:
  once: { "ledger[fates=read-twice].count": 0 }
  committed: { health.lag.workers: 0 }
solution: { settings: { max.poll.records: 1 } }
