format: 1
experiment: batches-send
view: batching
stops:
  returned: returned
  end: "facts[type=send-acked].first.atMs"
values: { waited: "facts[type=request-sent].first.waitedMs" }
ru:
  title: Три вызова подряд
  lead: Приложение трижды вызовет `send()`. Брокер исправен, сеть тоже.
  captions:
    returned: Все три вызова завершились, а записи лежат в памяти приложения. Брокер о них не знает.
    end: 'Записи ушли только теперь, одним запросом. Ожидание мы растянули до {waited:duration}, обычно это миллисекунды.'
ko:
  title: 연달아 세 번 호출
  lead: 애플리케이션이 `send()`를 세 번 부릅니다. 브로커도 네트워크도 정상입니다.
  captions:
    returned: 세 호출이 모두 반환됐지만 레코드는 애플리케이션의 메모리에 있습니다. 브로커는 모릅니다.
    end: '세 건은 이제야 요청 하나로 떠났습니다. 대기를 {waited:duration}로 늘려 두었을 뿐, 보통은 몇 ms입니다.'
