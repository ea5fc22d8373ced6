format: 1
experiment: cluster-design-racks
view: broker-map
stops:
  dark: { at: step 2, focus: [broker:1, broker:2] }
  end: end
ru:
  title: Отказ целой стойки
  lead: Три реплики, min ISR равен 2. Топик создали, когда у брокеров уже были метки стоек.
  captions:
    dark: Упали сразу два брокера, но каждая партиция потеряла ровно одну реплику.
    end: Запись приняли все партиции. Целая стойка для них — один отказ.
ko:
  title: 랙 하나가 통째로 멈추면
  lead: 복제본은 3개, min ISR은 2입니다. 브로커에 랙 이름을 붙인 뒤에 만든 토픽입니다.
  captions:
    dark: 두 대가 한꺼번에 죽었지만 파티션마다 잃은 복제본은 딱 하나입니다.
    end: 모든 파티션이 쓰기를 받았습니다. 랙 하나의 장애가 파티션에는 장애 한 번입니다.
