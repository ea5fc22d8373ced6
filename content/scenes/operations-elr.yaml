format: 1
experiment: operations-elr
view: replica-copy
variants: [default, with-elr]
from: alone
stops:
  back: { at: follower-back, focus: [broker:1, broker:2] }
  end: end
ru:
  title: Один сбой, два кластера
  labels: [Без ELR, С ELR]
  lead: Фолловеров штатно остановили. У лидера пропадёт питание, а первым вернётся брокер 2.
  captions:
    back: Без ELR в ISR числится мёртвый брокер 1, и его ждут. С ELR лидером стал брокер 2.
    end: Без ELR брокер 1 вернулся пустым и стал лидером. Обе целые копии усечены по его логу.
ko:
  title: 같은 장애, 두 클러스터
  labels: [ELR 없음, ELR 있음]
  lead: 팔로워는 정상 종료했습니다. 이제 리더의 전원이 나가고, 2번 브로커가 먼저 돌아옵니다.
  captions:
    back: ELR이 없으면 ISR에 남은 죽은 1번을 기다립니다. ELR이 있으면 2번이 리더가 됩니다.
    end: ELR이 없는 쪽은 빈 로그로 돌아온 1번이 리더가 되어 온전한 사본 둘이 잘렸습니다.
