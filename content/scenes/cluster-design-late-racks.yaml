format: 1
experiment: cluster-design-racks
variant: blind
view: broker-map
stops:
  dark: { at: step 2, focus: [partition:trips-0, partition:trips-5] }
  end: end
values: { acked: "sends[result=acked].count" }
ru:
  title: Топик старше меток
  lead: Те же брокеры, стойки и min ISR 2. Но этот топик создали до того, как задали `broker.rack`.
  captions:
    dark: У P0 и P5 в стойке `a` лежали две реплики из трёх.
    end: Машины те же, копий столько же, а из шести партиций запись приняли только {acked}.
ko:
  title: 랙 이름보다 먼저 만든 토픽
  lead: 브로커도 랙도 min ISR 2도 그대로입니다. 다만 `broker.rack`을 설정하기 전에 만든 토픽입니다.
  captions:
    dark: P0과 P5는 복제본 3개 중 2개가 `a` 랙에 있었습니다.
    end: 서버도 사본 수도 같은데 여섯 파티션 중 {acked}개만 쓰기를 받았습니다.
