format: 1
experiment: keys-sticky
view: stays
stops:
  ten: "facts[type=appended].9.atMs"
  full: "facts[type=appended].15.atMs"
  end: end
settings: { batch.size: [1024, 4096, 16384] }
ru:
  title: Записи без ключа
  lead: Продюсер отправит 60 записей по 1000 байт. Каждая полоска — одна запись.
  captions:
    ten: Десять записей подряд, и все в одну партицию.
    full: Набралось около `batch.size` байт. Только теперь продюсер выберет партицию заново.
    end: Записи идут длинными сериями. Выбор случайный, и партиция может выпасть снова.
  task: Уменьшите `batch.size` и посмотрите на серии.
ko:
  title: 키 없는 레코드
  lead: 프로듀서가 1,000바이트짜리 레코드 60개를 보냅니다. 줄 하나가 레코드 하나입니다.
  captions:
    ten: 열 개가 연달아 한 파티션으로 갔습니다.
    full: '`batch.size`만큼 보냈습니다. 프로듀서는 이제야 파티션을 다시 고릅니다.'
    end: 레코드는 긴 묶음으로 갑니다. 무작위로 고르므로 같은 파티션이 또 뽑히기도 합니다.
  task: '`batch.size`를 줄이고 묶음의 길이를 보세요.'
