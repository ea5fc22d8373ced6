format: 1
experiment: log-late-reader
variant: latest
from: step 3
stops:
  restarted: { at: step 8, focus: [broker:1] }
  end: end
settings: { report/auto.offset.reset: [earliest, latest] }
ru:
  title: Читатель, который пришёл позже
  lead: '`billing` прочитал всё, его закладка в конце. Сейчас брокер перезапустят, и подключится `report`.'
  captions:
    restarted: Брокер снова работает. Прочитанные записи никуда не делись.
    end: Записи на месте, но `report` начал с конца лога и ждёт новых.
  task: Пусть `report` начнёт с самой ранней записи.
ko:
  title: 나중에 온 컨슈머
  lead: '`billing`이 다 읽어서 책갈피가 끝에 있습니다. 이제 브로커를 재시작하고 `report`를 붙입니다.'
  captions:
    restarted: 브로커가 다시 떴습니다. 이미 읽힌 레코드도 그대로입니다.
    end: 레코드는 다 있지만 `report`는 로그의 끝에서 시작해 새 레코드를 기다립니다.
  task: '`report`가 가장 오래된 레코드부터 읽게 해 보세요.'
