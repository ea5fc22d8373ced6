format: 1
experiment: batches-limits
variant: producer-raised
view: size-limits
stops:
  left: { at: "facts[type=request-sent].first.atMs", focus: [producer] }
  end: "facts[type=send-failed].first.atMs"
settings: { max.request.size: [1048576, 5242880], max.message.bytes: [1048588, 5242880] }
ru:
  title: Отчёт на два мегабайта
  lead: '`max.request.size` уже подняли до 5 МиБ. Остальные настройки никто не трогал.'
  captions:
    left: Свои лимиты продюсер проверил и отправил запись.
    end: У топика собственный лимит. Исключение то же, но на этот раз оно пришло от брокера.
  task: Верните прежний `max.request.size`, а потом добейтесь, чтобы запись прошла.
ko:
  title: 2MiB짜리 보고서
  lead: '`max.request.size`는 이미 5MiB로 올렸습니다. 다른 설정은 그대로입니다.'
  captions:
    left: 프로듀서는 자기 한도를 확인하고 레코드를 보냈습니다.
    end: 토픽에도 한도가 따로 있습니다. 예외는 같지만 이번에는 브로커가 보낸 것입니다.
  task: '`max.request.size`를 되돌려 본 다음, 레코드가 저장되게 만들어 보세요.'
