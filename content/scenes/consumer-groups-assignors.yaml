format: 1
experiment: consumer-groups-assignors
view: owners
variants: [default, roundrobin, sticky]
from: "facts[type=position-set][consumer=bee].first.atMs + 1s"
stops:
  released: "facts[type=partitions-revoked].last.atMs"
  end: end
ru:
  title: Приходит третий участник
  labels: ['`range`', '`roundrobin`', '`cooperative-sticky`']
  lead: '`ant` и `bee` делят шесть партиций. Сейчас придёт `cat`, и ему причитаются две.'
  captions:
    released: Первые две стратегии раздали всё заново. Третья пока лишь освободила две партиции.
    end: Везде у каждого по две. Но только `cooperative-sticky` не перенесла ничего лишнего.
ko:
  title: 세 번째 멤버가 들어올 때
  labels: ['`range`', '`roundrobin`', '`cooperative-sticky`']
  lead: '`ant`와 `bee`가 파티션 여섯 개를 나눠 맡고 있습니다. 곧 들어올 `cat`의 몫은 두 개입니다.'
  captions:
    released: 앞의 두 전략은 전부 새로 나눴습니다. 셋째는 아직 두 개를 내놓기만 했습니다.
    end: 어디서나 두 개씩입니다. 꼭 필요한 만큼만 옮긴 것은 `cooperative-sticky`뿐입니다.
