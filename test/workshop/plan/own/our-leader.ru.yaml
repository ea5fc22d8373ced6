format: 1
title: Кто следующий
question: Какой брокер станет лидером?
feedback:
  other: Посмотрите на порядок реплик.
explanation: Выбирают первую живую реплику из ISR.
