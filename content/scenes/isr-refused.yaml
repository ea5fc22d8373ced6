format: 1
experiment: isr-refused
view: isr-timer
from: step 2
stops:
  alone: { at: step 5, focus: [isr] }
  refused: refused
ru:
  title: В составе остался один
  lead: Этот топик требует хотя бы две реплики в ISR. Сейчас остановят обоих фолловеров.
  captions:
    alone: Оба фолловера в запасе. В ISR только лидер.
    refused: Лидер не ждёт, а сразу отказывает. Продюсер повторяет отправку снова и снова.
ko:
  title: 1군에 혼자 남으면
  lead: 이 토픽은 ISR에 복제본이 2개 이상 있어야 합니다. 곧 두 팔로워를 모두 종료합니다.
  captions:
    alone: 두 팔로워 모두 2군으로 갔습니다. ISR에는 리더뿐입니다.
    refused: 리더는 기다리지 않고 곧바로 거부합니다. 프로듀서는 계속 다시 보냅니다.
