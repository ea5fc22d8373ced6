format: 1
experiment: consumer-groups-new-partition
view: group
from: step 4
stops:
  noticed: { at: "facts[type=position-set].last.atMs", focus: [partition:orders-1] }
  end: end
values: { skipped: "ledger[fates=skipped].value", lag: health.lag.billing }
settings: { auto.offset.reset: [latest, earliest] }
ru:
  title: Продюсер узнал первым
  lead: В топик добавили партицию 1, и в ней уже три записи. `ant` о ней пока не знает.
  captions:
    noticed: '`ant` получил партицию. Коммита у неё нет, и `latest` поставил закладку в конец.'
    end: Ошибок нет, лаг равен {lag}. А `{skipped}` так никто и не прочитал.
  task: Спасите первые записи.
ko:
  title: 프로듀서가 먼저 알았을 때
  lead: 토픽에 1번 파티션이 추가됐고 벌써 세 건이 들어왔습니다. `ant`는 아직 모릅니다.
  captions:
    noticed: '`ant`가 파티션을 받았습니다. 커밋이 없어서 `latest`가 책갈피를 끝에 놓았습니다.'
    end: 오류도 없고 랙도 {lag}입니다. 그런데 `{skipped}`{은/는} 아무도 읽지 않았습니다.
  task: 첫 레코드들을 살려 보세요.
