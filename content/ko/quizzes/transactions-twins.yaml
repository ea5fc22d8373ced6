format: 1
title: 부하 때문에 늘린 인스턴스
question: '`{first}`가 트랜잭션을 열고 0번 파티션에 씁니다. 이어서 `{second}`가 떠서 1번 파티션에 씁니다. 둘 다 정상이고 `{first}`부터 커밋합니다. 누구의 커밋이 성공할까요?'
options: { both: 둘 다, ant: '`ant`만', bee: '`bee`만', neither: 둘 다 실패 }
feedback:
  both: 파티션이 달라도 소용없습니다. 코디네이터는 `transactional.id`만 봅니다.
  ant: 이름을 비교해 보세요. 같다면 나중에 시작한 쪽이 이깁니다.
  bee: 이름을 비교해 보세요. 같다면 나중에 시작한 쪽이 이깁니다.
  neither: 이름마다 유효한 주인이 하나는 있습니다.
explanation:
- { when: fenced, text: '이름이 같아서 `{second}`가 시작할 때 `{first}`의 트랜잭션이 중단됐습니다. Kafka는 이전 주인이 살아 있는지 따지지 않습니다.' }
- { when: both, text: '이름이 다르므로 두 트랜잭션은 서로 무관합니다. 동시에 도는 인스턴스는 이렇게 띄워야 합니다.' }
