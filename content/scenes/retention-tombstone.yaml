format: 1
experiment: retention-tombstone
variant: late
view: changelog
from: step 5
stops:
  deleted: step 6
  cleaned: step 8 + 1m
  gone: step 11
  end: { at: end, focus: [table, consumer:cache] }
ru:
  title: Консьюмер в отпуске
  lead: Сервис `cache` скопировал пользователя `bob` и остановился на трое суток. Сейчас пользователя удалят.
  captions:
    deleted: Удаление записано в лог как tombstone. Сервис его пока не прочитал.
    cleaned: Очистка убрала значение, а tombstone оставила и назначила ему срок.
    gone: Срок вышел, и следующая очистка убрала сам tombstone.
    end: Сервис дочитал лог без единой ошибки. Удалённый `bob` остался у него навсегда.
ko:
  title: 오래 쉰 컨슈머
  lead: '`cache` 서비스가 사용자 `bob`을 복사해 두고 사흘 동안 멈춥니다. 이제 이 사용자가 삭제됩니다.'
  captions:
    deleted: 삭제가 툼스톤으로 로그에 쓰였습니다. 서비스는 아직 읽지 못했습니다.
    cleaned: 클리너가 값은 치우고, 툼스톤은 기한을 정해 남겼습니다.
    gone: 기한이 지난 뒤의 정리에서 툼스톤마저 사라졌습니다.
    end: 서비스는 오류 없이 끝까지 읽었습니다. 삭제된 `bob`이 사본에 영영 남습니다.
