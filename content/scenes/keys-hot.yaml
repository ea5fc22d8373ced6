format: 1
experiment: keys-hot
view: shares
variants: [default, doubled]
stops:
  big: step 2
  end: end
values: { most: partitions.*.logEndOffset.max, all: sends.count }
ru:
  title: Крупный продавец и три небольших
  labels: [4 партиции, 8 партиций]
  lead: '`big` отправит шесть записей, остальные — по одной.'
  captions:
    big: У всех записей `big` один хеш, а значит, и партиция одна.
    end: Партиций вдвое больше, а в самой полной те же {most} из {all}.
ko:
  title: 대형 판매자 하나와 소형 판매자 셋
  labels: [파티션 4개, 파티션 8개]
  lead: '`big`은 여섯 개, 나머지는 하나씩 보냅니다.'
  captions:
    big: '`big`의 레코드는 해시가 모두 같으니 파티션도 하나입니다.'
    end: 파티션이 두 배여도 {all}개 중 {most}개가 한곳에 몰립니다.
