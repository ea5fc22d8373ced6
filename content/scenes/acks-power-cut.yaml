format: 1
experiment: acks-bad-night
variant: { acks: all }
show: [disk]
from: step 9
stops:
  dark: { at: "facts[type=broker-down].last.atMs", focus: [broker:1] }
  back: { at: step 13, focus: [broker:1] }
  end: end
ru:
  title: Последняя реплика
  lead: '`acks=all`, min ISR равен 1. Фолловеры остановлены на обслуживание. Обе записи подтверждены.'
  captions:
    dark: У лидера пропало питание. Свои копии он держал в памяти, до диска они не дошли.
    back: Он вернулся с пустым логом и снова стал лидером, ведь в ISR он оставался один.
    end: Брокер 2 подогнал лог под лидера и стёр свою `new`. Обе подтверждённые записи потеряны.
ko:
  title: 마지막 복제본
  lead: '`acks=all`이고 min ISR은 1입니다. 팔로워들은 점검 때문에 내렸습니다. 두 레코드 모두 확인 응답을 받았습니다.'
  captions:
    dark: 리더의 전원이 나갔습니다. 리더의 사본은 메모리에만 있었고 디스크에는 닿지 않았습니다.
    back: 빈 로그로 돌아와 다시 리더가 됐습니다. ISR에 혼자 남아 있었기 때문입니다.
    end: 2번 브로커도 리더에 맞추느라 `new`를 지웠습니다. 확인 응답을 받은 두 건이 모두 유실됐습니다.
