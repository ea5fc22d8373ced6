format: 1
experiment: isr-slow
view: isr-timer
from: 4900ms
stops:
  slowed: { at: 7500ms, focus: [broker:3, writes] }
  end: end
values: { before: ledger.first.latencyMs, slowed: ledger.3.latencyMs }
actions: [cut]
ru:
  title: Медленный фолловер
  lead: Сейчас путь от лидера до брокера 3 станет дольше на 400 мс в каждую сторону.
  captions:
    slowed: Запись ждала брокера 3 и заняла {slowed:duration} вместо {before:duration}.
    end: Брокер 3 укладывается в лимит и остаётся в ISR. Поэтому его ждёт каждая запись.
  task: Вернитесь на шаг назад и оборвите связь 1–3 совсем. Станет ли хуже?
ko:
  title: 느린 팔로워
  lead: 곧 리더와 3번 브로커 사이가 편도 400ms만큼 느려집니다.
  captions:
    slowed: 3번을 기다리느라 {before:duration} 걸리던 쓰기가 {slowed:duration} 걸렸습니다.
    end: 3번은 한도 안에 따라잡으므로 ISR에 남습니다. 그래서 모든 쓰기가 3번을 기다립니다.
  task: 한 단계 뒤로 가서 1–3 연결을 아예 끊어 보세요. 더 나빠질까요?
