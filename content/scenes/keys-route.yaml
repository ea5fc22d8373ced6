format: 1
experiment: keys-route
view: key-route
stops:
  web: { at: step 4, focus: [sum:0, sum:1, record:w1, record:w2] }
  joe: { at: step 6, focus: [sum:1, sum:2, partition:users-1] }
  end: end
actions: [type]
ru:
  title: Два продюсера, одни и те же ключи
  lead: Сначала про `bob` и `joe` напишет `web`, потом про них же — `app`.
  captions:
    web: '`web` превратил каждый ключ в число. Остаток от деления на три — это номер партиции.'
    joe: '`app` получил из ключа `joe` то же число и тот же остаток.'
    end: С `bob` то же самое. Партиция зависит от ключа, а не от отправителя.
  task: Найдите другой ключ, который попадёт к `bob`.
ko:
  title: 프로듀서 둘, 같은 키
  lead: '`bob`과 `joe`의 레코드를 먼저 `web`이, 이어서 `app`이 보냅니다.'
  captions:
    web: '`web`은 키를 숫자로 바꿨습니다. 그 숫자를 3으로 나눈 나머지가 파티션 번호입니다.'
    joe: '`app`도 `joe` 키에서 같은 숫자와 같은 나머지를 얻었습니다.'
    end: '`bob`도 마찬가지입니다. 파티션은 보낸 쪽이 아니라 키가 정합니다.'
  task: '`bob`과 같은 파티션에 들어가는 다른 키를 찾아보세요.'
