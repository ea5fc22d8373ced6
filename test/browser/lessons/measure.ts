export interface SceneSize {
  name: string;
  /** Of its picture, caption and controls together, as [width, height]. */
  start: [number, number];
  end: [number, number];
}

export interface LessonSize {
  anchor: string;
  /** From the top of the page to the end of the lesson's navigation. */
  height: number;
  /** From the top of the page to the bottom of the first thing to press; null if there is none. */
  firstControl: number | null;
  scenes: SceneSize[];
}

/** Runs in the page, under reduced motion: works through each lesson of a chapter as a learner would, and measures it. */
export async function measureLessons(): Promise<LessonSize[]> {
  const all = <Found extends HTMLElement>(parent: ParentNode, selector: string) => [
    ...parent.querySelectorAll<Found>(selector),
  ];
  const onShow = (parent: ParentNode, selector: string) =>
    all(parent, selector).filter((each) => each.checkVisibility());
  const press = (parent: ParentNode, selector: string) => parent.querySelector<HTMLElement>(selector)?.click();
  const bottomOf = (element: Element) => Math.round(element.getBoundingClientRect().bottom + scrollY);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
  const until = async (what: string, isDone: () => unknown, act = () => {}) => {
    const deadline = performance.now() + 30_000;
    while (!isDone()) {
      if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
      act();
      await pause();
    }
  };

  const play = async (scene: HTMLElement): Promise<SceneSize> => {
    const name = scene.dataset.scene ?? '';
    const size = (): [number, number] => {
      const [screen = scene] = all(scene, '.oz-scene-screen');
      return [screen.scrollWidth, screen.offsetHeight];
    };
    const start = size();
    const step = () => press(scene, scene.dataset.phase === 'guess' ? '[data-option]' : '[data-control=next]');
    await until(`the end of the scene ${name}`, () => scene.dataset.phase === 'end', step);
    await until(`the controls of the scene ${name}`, () => !scene.querySelector('[aria-busy=true]'));
    await pause();
    return { name, start, end: size() };
  };

  // With whatever comes first. After a miss the answer is asked for, so that the explanation is measured too.
  const answer = async (quiz: HTMLElement) => {
    const { quiz: name, kind } = quiz.dataset;
    if (kind === 'challenge') {
      const start = () => press(quiz, '[data-do=start]');
      await until(`the challenge ${name}`, () => quiz.querySelector('[data-do=check]:enabled'), start);
      press(quiz, '[data-do=check]');
    } else {
      await until(`the check ${name}`, () => quiz.querySelector('[data-do=answer]:enabled'));
      const items = all(quiz, '.oz-quiz-ask [data-item]').map(({ dataset }) => dataset.item ?? '');
      for (const item of kind === 'order' || kind === 'events' ? items : items.slice(0, 1)) {
        press(quiz, `.oz-quiz-ask [data-item="${CSS.escape(item)}"]`);
        await pause();
      }
      for (const field of kind === 'number' ? all<HTMLInputElement>(quiz, '.oz-quiz-ask input') : []) {
        field.value = '1';
        field.dispatchEvent(new Event('input', { bubbles: true }));
        await pause();
      }
      press(quiz, '[data-do=answer]');
    }
    await until(`the verdict of ${name}`, () => quiz.querySelector('.oz-quiz-verdict'));
    press(quiz, '[data-do=reveal]');
    await pause();
  };

  const worked = new Set<Element>();
  const workThrough = async (lesson: HTMLElement) => {
    const scenes: SceneSize[] = [];
    // A scene lets the next widget show only once it has ended.
    const next = () => onShow(lesson, '.oz-widget').find((widget) => !worked.has(widget));
    for (let widget = next(); widget; widget = next()) {
      const live = widget;
      worked.add(live);
      await until(
        'a widget to start',
        () => !live.closest('astro-island[ssr]'),
        () => live.scrollIntoView(),
      );
      await document.fonts.ready;
      if (live.matches('.oz-scene')) scenes.push(await play(live));
      for (const quiz of all(live, '[data-quiz]')) await answer(quiz);
    }
    return scenes;
  };

  const sizes: LessonSize[] = [];
  for (const lesson of all(document, '.oz-lesson')) {
    const anchor = lesson.dataset.lesson ?? '';
    location.hash = anchor;
    await until(`the lesson ${anchor}`, () => lesson.checkVisibility());
    await document.fonts.ready;
    // Opening a fold counts only in a lesson that is there for its detail.
    const fold = lesson.querySelector('.oz-optional') ? ', summary' : '';
    const [control] = onShow(
      lesson,
      `.oz-widget :is(button, input, select, textarea, [data-item]), .oz-system a${fold}`,
    );
    const firstControl = control ? bottomOf(control) : null;
    const scenes = await workThrough(lesson);
    const height = bottomOf(lesson);
    for (const each of all<HTMLDetailsElement>(lesson, '.oz-more:has(.oz-scene)')) each.open = true;
    sizes.push({ anchor, height, firstControl, scenes: [...scenes, ...(await workThrough(lesson))] });
  }
  return sizes;
}
