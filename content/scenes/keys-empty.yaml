format: 1
experiment: keys-sticky
variant: empty
view: stays
stops:
  past: "facts[type=appended].23.atMs"
  end: end
values: { home: sends.0.partition }
ru:
  title: Записи с пустым ключом
  lead: Те же 60 записей, но вместо `null` в ключе пустая строка.
  captions:
    past: '`batch.size` давно набран, а партиция всё та же.'
    end: Хеш пустого ключа всегда ведёт в P{home}. Остальные партиции пусты.
ko:
  title: 키가 빈 레코드
  lead: 같은 레코드 60개인데 키가 `null`이 아니라 빈 문자열입니다.
  captions:
    past: '`batch.size`를 한참 넘겼는데도 파티션이 그대로입니다.'
    end: 빈 키의 해시는 언제나 {home}번 파티션을 가리킵니다. 나머지는 비어 있습니다.
