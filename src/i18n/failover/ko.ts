import type { ru } from './ru.ts';

export const ko: typeof ru = {
  step: (number, total) => `${total}단계 중 ${number}단계`,
  back: '이전',
  next: '다음',

  oldLeader: '옛 리더',
  newLeader: '새 리더',
  freshRecords: '선출 뒤 새 리더가 받은 레코드 수',
  parted: (offset) =>
    `옛 리더가 팔로워로 돌아왔습니다. 자기 로그는 ${offset}번 오프셋 앞에서 끝나고, 상대의 로그는 볼 수 없습니다.`,
  question: (offset, epoch) =>
    `팔로워: “${offset}번 오프셋부터 주세요. 제 마지막 레코드는 ${epoch}번 에포크의 것입니다.”`,
  answer: (epoch, endOffset) =>
    `리더: “로그가 갈라졌습니다. 제 ${epoch}번 에포크는 ${endOffset}번 오프셋 앞에서 끝납니다.”`,
  cut: (offset, values) => `팔로워가 ${offset}번 오프셋부터 모두 지웁니다: ${values}`,
  mended: (offset) => `팔로워가 ${offset}번 오프셋부터 다시 요청해 리더의 레코드를 복사합니다. 두 로그가 같아졌습니다.`,

  leaderless: '리더 없는 저장소',
  node: (id) => `노드 ${id}`,
  down: '꺼짐',
  stale: '낡은 값',
  asked: '조회됨',
  repaired: '복구됨',
  readAsks: '리더 없는 저장소가 읽을 노드',
  moments: {
    written: {
      event: '클라이언트가 키의 첫 값을 썼습니다.',
      kafka: '리더가 로그에 덧붙이고 팔로워가 복사했습니다.',
      leaderless: '타임스탬프를 붙여 모든 노드에 보냈습니다.',
    },
    unnoticed: {
      event: '첫 번째 서버가 죽었습니다. 클라이언트가 새 값을 씁니다.',
      kafka: '하필 리더였습니다. 프로듀서는 선출을 기다립니다.',
      leaderless: '과반이 응답했으므로 쓰기는 벌써 성공했습니다.',
    },
    missed: {
      event: '죽은 브로커의 세션이 만료됐습니다.',
      kafka: '새 리더가 레코드를 받았습니다.',
      leaderless: '뽑을 리더가 없으니 달라진 것도 없습니다.',
    },
    returned: {
      event: '서버가 돌아왔습니다. 아직 아무도 읽지 않습니다.',
      kafka: '팔로워는 자기 로그의 끝을 알기에 나머지를 스스로 가져왔습니다.',
      leaderless: '노드는 쓰기를 놓쳤다는 사실을 모릅니다.',
    },
    read: {
      event: '클라이언트가 읽습니다.',
      kafka: '리더 혼자 답합니다. 비교할 것도 고칠 것도 없습니다.',
      leaderless: '과반의 노드에 닿지 못해 읽기에 실패했습니다.',
    },
  },
  readRepaired: (value, nodes) =>
    `응답이 서로 다릅니다. 최신인 ${value} 값을 ${nodes}번 노드에 써 주고 클라이언트에 돌려줍니다.`,
  readLeftStale: (value) => `응답이 같아서 ${value} 값을 그대로 돌려줍니다. 낡은 사본은 아무도 알아채지 못했습니다.`,
};
