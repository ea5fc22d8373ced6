format: 1
title: 레코드와 배치의 크기
question: "`batch.size`가 16KiB일 때 {size:bytes}짜리 레코드 세 건을 연달아 보냅니다. **어떻게 나갈까요?**"
options:
  together: 배치 하나로
  apart: 한 건씩 배치 세 개로
  pieces: 프로듀서가 잘게 잘라서
  refused: 나가지 못하고 오류가 난다
feedback:
  together: 둘째 레코드부터 첫째 옆에 들어가지 못해 새 배치를 엽니다.
  apart: 세 건 모두 16KiB에 들어가고, 대기가 끝나기 전에 도착합니다.
  pieces: 레코드는 쪼개지지 않습니다. 언제나 통째로 한 배치에 들어갑니다.
  refused: "`batch.size`는 레코드의 크기를 제한하지 않습니다. 더 큰 레코드는 제 크기에 맞는 배치를 따로 받습니다."
explanation: 레코드는 통째로 들어가는 동안에만 같은 배치에 담깁니다. 한 건이 `batch.size`의 절반을 넘으면 묶을 수가 없습니다.
