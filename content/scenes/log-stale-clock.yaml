format: 1
experiment: log-stale-clock
from: step 1
stops:
  deleted: "facts[type=segment-deleted].first.atMs"
  end: end
settings: { message.timestamp.type: [CreateTime, LogAppendTime] }
ru:
  title: Счётчик с отставшими часами
  lead: Показание только что записано. По часам счётчика ему уже восемь дней, а срок хранения — семь.
  captions:
    deleted: Брокер поверил метке времени и удалил запись как просроченную.
    end: Счётчику ответили «записано», а `billing` не получил ничего. Ошибки не видел никто.
  task: Пусть время ставит брокер.
ko:
  title: 시계가 늦은 계량기
  lead: 검침값이 방금 기록됐습니다. 계량기 시계로는 벌써 8일 전 것이고, 보존 기간은 7일입니다.
  captions:
    deleted: 브로커는 타임스탬프를 그대로 믿고 기한이 지난 레코드로 보아 지웠습니다.
    end: 계량기는 성공이라는 답을 받았지만 `billing`은 아무것도 받지 못했습니다. 오류는 없었습니다.
  task: 시각을 브로커가 찍게 해 보세요.
