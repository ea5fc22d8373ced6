format: 1
experiment: cluster-design-five
view: broker-map
stops:
  one: step 2
  two: { at: step 4, focus: [partition:trips-0, partition:trips-4] }
  end: end
values: { acked: "sends[result=acked].count" }
ru:
  title: Пять брокеров, два отказа
  lead: Каждая строка — партиция с тремя репликами. Min ISR равен 2.
  captions:
    one: Брокер 1 упал. У каждой партиции в ISR ещё хотя бы две реплики.
    two: Упал и брокер 2. У P0 и P4 реплики были на обоих, и в ISR осталось по одной.
    end: Большинство брокеров живо, но из пяти партиций запись приняли только {acked}.
ko:
  title: 브로커 다섯 대, 장애 두 번
  lead: 한 줄이 복제본 3개짜리 파티션 하나입니다. min ISR은 2입니다.
  captions:
    one: 1번 브로커가 죽었습니다. 어느 파티션이든 ISR에 복제본이 2개는 있습니다.
    two: 2번도 죽었습니다. 두 브로커에 모두 걸쳐 있던 P0과 P4는 ISR에 하나만 남았습니다.
    end: 브로커 과반이 살아 있는데도 다섯 파티션 중 {acked}개만 쓰기를 받았습니다.
