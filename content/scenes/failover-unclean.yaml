format: 1
experiment: failover-unclean
show: [basics]
from: offline
stops:
  chosen: { at: chosen, focus: [broker:2, broker:3] }
  back: step 17
values: { leader: "facts[type=leader-elected][basis=unclean].first.leader", lost: "ledger[fates=lost].count" }
ru:
  title: Выборы среди отставших
  lead: Три записи подтверждены с `acks=all`, и все три есть только у упавшего брокера 1. Лидера нет.
  captions:
    chosen: Победил брокер {leader}, первый живой в списке. Брокер 3 усёк свой более длинный лог.
    back: Брокер 1 вернулся и тоже усёк лог. Диски целы, а {lost} {lost:запись потеряна|записи потеряны|записей потеряно}.
ko:
  title: 뒤처진 복제본끼리의 선출
  lead: 세 건이 `acks=all`로 성공했는데 셋을 다 가진 것은 죽은 1번 브로커뿐입니다. 리더는 없습니다.
  captions:
    chosen: 목록에서 살아 있는 첫 복제본인 {leader}번이 뽑혔습니다. 3번은 더 길던 로그를 잘랐습니다.
    back: 돌아온 1번도 로그를 잘랐습니다. 디스크는 멀쩡한데 {lost}건이 유실됐습니다.
