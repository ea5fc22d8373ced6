format: 1
experiment: keys-route
view: key-route
from: step 4
stops:
  joe: { at: step 6, focus: [sum:1, sum:2, partition:users-1] }
  end: end
actions: [type]
ru:
  title: Два продюсера, одни и те же ключи
  lead: '`web` уже написал про `bob` и `joe`. Теперь пишет `app`, который об этом не знает.'
  captions:
    joe: '`app` получил из ключа `joe` то же число и тот же остаток.'
    end: С `bob` то же самое. Партиция зависит от ключа, а не от отправителя.
  task: Найдите другой ключ, который попадёт к `bob`.
ko:
  title: 프로듀서 둘, 같은 키
  lead: '`web`이 `bob`과 `joe`의 레코드를 보냈습니다. 이제 그 사실을 모르는 `app`이 보냅니다.'
  captions:
    joe: '`app`도 `joe` 키에서 같은 숫자와 같은 나머지를 얻었습니다.'
    end: '`bob`도 마찬가지입니다. 파티션은 보낸 쪽이 아니라 키가 정합니다.'
  task: '`bob`과 같은 파티션에 들어가는 다른 키를 찾아보세요.'
