format: 1
experiment: acks-whole-isr
variants: [{ fault: { stop: 3 } }, { fault: { kill: 3 } }, default]
view: latency
stops:
  stopped: { at: 2s, focus: [lane:0] }
  killed: { at: 12s, focus: [lane:1] }
  cut: "facts[type=send-acked].first.atMs"
ru:
  title: Три способа потерять фолловера
  lead: С брокером 3 что-то случилось, и сразу после этого продюсер отправляет запись. Лимит обычный, {settings.replica.lag.time.max.ms:duration}.
  labels: [Штатно остановлен, Упал, 'Жив, но отрезан']
  captions:
    stopped: Остановленный брокер предупредил об уходе. Его никто не ждал.
    killed: Упавший замолчал, и кластер вывел его из ISR, не дожидаясь лимита.
    cut: Дольше всех ждали живого. Его исключает только таймер лидера.
ko:
  title: 팔로워를 잃는 세 가지 경우
  lead: 3번 브로커에 일이 생긴 직후 프로듀서가 레코드를 보냅니다. 한도는 기본값인 {settings.replica.lag.time.max.ms:duration}입니다.
  labels: [정상 종료, 갑자기 죽음, 살아 있지만 끊김]
  captions:
    stopped: 정상 종료한 브로커는 미리 알리고 떠났습니다. 아무도 기다리지 않았습니다.
    killed: 죽은 브로커는 소식이 끊기자 한도가 되기 전에 클러스터가 ISR에서 뺐습니다.
    cut: 살아 있는 브로커를 가장 오래 기다렸습니다. 리더의 타이머로만 빠지기 때문입니다.
