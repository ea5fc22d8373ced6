format: 1
experiment: failover-crash
from: written
stops:
  unnoticed: { at: unnoticed, focus: [broker:1, producer:app] }
  elected: { at: missed, focus: [broker:3, producer:app] }
  returned: returned
values: { leader: marks.missed.partitions.orders-0.leader }
ru:
  title: Лидер падает и возвращается
  lead: Реплики перечислены в порядке 1, 3, 2. Все три в ISR, логи одинаковы.
  captions:
    unnoticed: Брокер 1 упал, но всё ещё числится лидером. Запись `paid` ждёт у продюсера.
    elected: Контроллер заметил молчание и назначил следующего по списку — брокера {leader}.
    returned: Брокер 1 вернулся фолловером. Ничего не пропало.
ko:
  title: 리더가 죽었다가 돌아온다
  lead: 복제본 목록은 1, 3, 2 순서입니다. 모두 ISR에 있고 로그도 같습니다.
  captions:
    unnoticed: 1번 브로커가 죽었지만 아직 리더로 등록돼 있습니다. `paid`는 프로듀서가 들고 기다립니다.
    elected: 소식이 끊긴 것을 알아챈 컨트롤러가 목록의 다음인 {leader}번 브로커를 세웠습니다.
    returned: 1번 브로커는 팔로워로 돌아왔습니다. 잃은 것은 없습니다.
