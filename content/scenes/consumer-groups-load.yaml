format: 1
experiment: consumer-groups-load
variant: helped
view: group-load
from: 9s
stops:
  shared: { at: "facts[type=position-set][consumer=bee].last.atMs", focus: [consumer:bee, partition:orders-2, partition:orders-3] }
  drained: 24s
ru:
  title: Группа под нагрузкой
  lead: Зелёное обработано, серое ждёт. Один `ant` не успевает.
  captions:
    shared: '`ant` закоммитил и отдал две партиции. `bee` встал на его коммиты.'
    drained: Вдвоём они быстрее продюсера, и лаг тает. Повторов и пропусков нет.
  task: Меняйте состав и следите за лагом.
ko:
  title: 부하를 받는 그룹
  lead: 초록은 처리한 것, 회색은 밀린 것입니다. `ant` 혼자로는 벅찹니다.
  captions:
    shared: '`ant`가 커밋하고 두 파티션을 내놓았습니다. `bee`는 그 커밋에 섰습니다.'
    drained: 둘이면 프로듀서보다 빨라 랙이 줄어듭니다. 중복도 누락도 없습니다.
  task: 멤버를 바꾸며 랙을 지켜보세요.
