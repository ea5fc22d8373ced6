format: 1
experiment: poll-loop-stall
view: poll-clocks
from: before
stops:
  alive: { at: session-over, focus: [consumer:ant] }
  moved: limit-over
  refused: facts[type=consumer-error].first.atMs + 2s
ru:
  title: Обработчик завис
  lead: '`ant` обработал две записи, но перед коммитом застрянет на 15 секунд. `bee` в резерве.'
  captions:
    alive: Прошло больше тайм-аута сессии, но heartbeat идёт, и `ant` в группе.
    moved: Истёк второй срок, и `ant` исключён. `bee` обработал те же записи заново.
    refused: '`ant` очнулся и попытался сделать коммит, но его не приняли.'
ko:
  title: 처리 코드가 멈췄을 때
  lead: '`ant`는 두 건을 처리했지만 커밋 직전에 15초 동안 멈춥니다. `bee`는 예비 멤버입니다.'
  captions:
    alive: 세션 타임아웃보다 오래 지났지만 하트비트가 가고 있어 `ant`는 그룹에 남아 있습니다.
    moved: 두 번째 제한 시간이 지나 `ant`가 제외됐습니다. `bee`가 같은 레코드를 다시 처리했습니다.
    refused: 깨어난 `ant`가 커밋을 시도했지만 실패했습니다.
