format: 1
experiment: offsets-crash-order
view: bookmarks
variants: [default, commit-first]
from: taken
stops:
  halfway: halfway
  crashed: crashed
  end: end
values:
  twice: ledger[fates=read-twice].value
ru:
  title: Один сбой, два порядка
  labels: ['Сначала обработка', 'Сначала коммит']
  lead: В обоих случаях `billing` получил `v2` и `v3`. Осталось обработать их и закоммитить.
  captions:
    halfway: Первое действие сделано. В одном случае отстал коммит, в другом — обработка.
    crashed: Процесс упал, и позиция пропала вместе с ним. Остался только коммит.
    end: Новый процесс начал с коммита. В первом случае `{twice}` обработаны дважды, во втором — ни разу.
ko:
  title: 같은 장애, 두 가지 순서
  labels: ['처리 먼저', '커밋 먼저']
  lead: 양쪽 모두 `billing`이 `v2`와 `v3`을 받았습니다. 처리와 커밋이 남았습니다.
  captions:
    halfway: 첫 동작이 끝났습니다. 한쪽은 커밋이, 다른 쪽은 처리가 아직입니다.
    crashed: 프로세스가 죽으면서 포지션도 사라졌습니다. 남은 것은 커밋뿐입니다.
    end: 커밋된 곳부터 다시 읽자 `{twice}`{은/는} 처리 먼저에서는 중복, 커밋 먼저에서는 누락됐습니다.
