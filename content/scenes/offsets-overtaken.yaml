format: 1
experiment: offsets-overtaken
view: bookmarks
from: back
stops:
  earliest: { at: step 18, focus: [log, consumer:audit] }
  none: { at: step 19, focus: [log, consumer:bank] }
  end: end
ru:
  title: Понедельник, три группы
  lead: Зачёркнутые записи удалены. А все три коммита указывают на `a1`.
  captions:
    earliest: '`audit` начал с первой уцелевшей записи. Он пропустил только удалённые.'
    none: '`bank` отказался выбирать и получил исключение.'
    end: '`billing` молча прыгнул в конец и пропустил даже уцелевшие записи.'
ko:
  title: 월요일 아침의 세 그룹
  lead: 줄이 그어진 레코드는 지워졌습니다. 그런데 세 커밋 모두 `a1`을 가리킵니다.
  captions:
    earliest: '`audit`은 남아 있는 첫 레코드부터 읽었습니다. 지워진 것만 놓쳤습니다.'
    none: '`bank`는 위치를 고르지 않고 예외를 받았습니다.'
    end: '`billing`은 말없이 끝으로 건너뛰어 남아 있는 레코드까지 놓쳤습니다.'
