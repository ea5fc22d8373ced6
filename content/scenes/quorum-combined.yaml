format: 1
experiment: quorum-combined
view: quorum
from: healthy
stops:
  down: { at: "healthy + 500ms", focus: [broker:3, controller:3] }
  end: end
actions: [kill]
ru:
  title: Три узла, у каждого две роли
  lead: Каждый узел нарисован дважды, как контроллер и как брокер. Сейчас упадут узлы 1 и 2.
  captions:
    down: У узла 3 полная копия, он в ISR, и для min ISR его одного хватает.
    end: Но у него один голос из трёх. Лидером по-прежнему числится упавший узел 1.
  task: Верните узел 2, а потом убейте нового лидера.
ko:
  title: 두 역할을 겸하는 노드 세 대
  lead: 노드마다 컨트롤러로 한 번, 브로커로 한 번 그렸습니다. 곧 1번과 2번 노드가 죽습니다.
  captions:
    down: 3번 노드는 사본이 온전하고 ISR에 있으며, 혼자서도 min ISR을 채웁니다.
    end: 하지만 남은 컨트롤러는 셋 중 하나뿐입니다. 리더는 여전히 죽은 1번 노드입니다.
  task: 2번 노드를 되살린 뒤 새 리더를 죽여 보세요.
