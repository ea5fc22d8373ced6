# yaml-language-server: $schema=schemas/quiz.json

# 예측 문제: 정답은 적지 않습니다. 실행 결과와 맞는 보기가 정답입니다.
# Вопрос-прогноз. Ответ не пишут: верен тот вариант, который сбылся в прогоне.
format: 1
kind: choice
experiment: slow-worker
view: bookmarks
setup: { settings: [max.poll.interval.ms, max.poll.records] }
options:
  once: { "ledger[fate=read].count": 4 }
  repeated: { "ledger[fates=read-twice].count": { min: 1 } }
  skipped: { "ledger[fates=skipped].count": { min: 1 } }
facts: ["facts[type=poll-overdue]"]
