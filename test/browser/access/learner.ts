/**
 * Runs in the page, where it works the marked widgets far faster than a test could from outside. Each act reports the
 * controls that dropped the keyboard's focus.
 */
export function installLearner() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (isDone) => {
    while (!isDone()) await frame();
  };
  const loaded = (root) => until(() => !root.querySelector('[aria-busy=true]'));
  const marked = () => all('astro-island[data-swept]');
  const quizzes = () => all('[data-swept] [data-quiz]');
  const dropped = [];

  async function press(control) {
    if (!control?.isConnected || !control.checkVisibility() || control.matches(':disabled')) return;
    const name = control.outerHTML.slice(0, 160);
    control.focus();
    control.click();
    await Promise.resolve();
    const isHeld = () => document.activeElement.matches(':not(body, :disabled)');
    // The code of a verdict may still be on its way.
    for (const deadline = Date.now() + 10_000; !isHeld() && Date.now() < deadline; ) await frame();
    if (!isHeld()) dropped.push(name);
  }

  async function fill(field, value) {
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
  }

  async function scrub(root, step) {
    for (const slider of all('.oz-scrubber input', root)) await fill(slider, step);
  }

  /** The last of each sort, since the first of a switch is usually on already. */
  function oneOfEach(controls) {
    const sortOf = ({ className, dataset, parentElement }) =>
      [className, dataset.action, dataset.control, parentElement.className].join();
    return [...new Map(controls.map((control) => [sortOf(control), control])).values()];
  }

  const UNDOING = '[data-control=reset], [data-control=undo]';
  const controlsOf = (root) =>
    all('button, input[type=checkbox]', root).filter(
      (control) =>
        !control.matches(
          `${UNDOING}, [data-share], [data-do], [data-control=details], [aria-disabled=true], .oz-narration *`,
        ),
    );

  async function playScene(root) {
    await press(root.querySelector('[data-option]'));
    while (root.querySelector('[data-phase=watch]')) await press(root.querySelector('[data-control=next]'));
    await press(root.querySelector('[data-control=details]'));
    // The details lift the dimming, a frame later.
    await until(() => !root.querySelector('[data-dim]'));
    await loaded(root);
  }

  async function work(root) {
    await playScene(root);
    await scrub(root, 400);
    for (const control of oneOfEach(controlsOf(root))) await press(control);
    await loaded(root);
    await scrub(root, 1000);
  }

  async function answer(quiz, given) {
    const find = (selector) => quiz.querySelector(selector);
    await press(find('[data-do=again]'));
    if (typeof given === 'number') await fill(find('.oz-quiz-number input'), given);
    else for (const item of given) await press(find(`[data-item="${CSS.escape(item)}"] input`));
    await press(find('[data-do=answer]'));
    await until(() => find('.oz-quiz-verdict'));
    await press(find('[data-do=reveal]'));
    await press(find('[data-do=replay]'));
  }

  async function attempt(quiz, isRight) {
    const find = (selector) => quiz.querySelector(selector);
    await press(find('[data-do=start]'));
    await until(() => find('[data-do=check]:enabled'));
    while (find('[data-do=hint]')) await press(find('[data-do=hint]'));
    if (isRight) await press(find('[data-do=solution]'));
    await press(find('[data-do=check]'));
    await until(() => find(`.oz-quiz-verdict[data-right=${isRight}]`));
  }

  window.learner = {
    async wake(places) {
      const islands = all('astro-island');
      for (const place of places) islands[place].dataset.swept = '';
      // Axe measures every element of the page, whichever part it is asked about.
      const bulk = '.sl-markdown-content :is(astro-island, p, ul, ol, table, .expressive-code)';
      for (const part of all(`${bulk}:not([data-swept], [data-swept] *, :has([data-swept]))`)) part.remove();
      for (const island of marked()) {
        for (let fold = island.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
        island.querySelector('figure, div').scrollIntoView({ behavior: 'instant' });
        await until(
          () =>
            !island.hasAttribute('ssr') && !island.querySelector('[data-quiz] :is(fieldset, [data-do=start]):disabled'),
        );
      }
      return quizzes().map(({ dataset }) => dataset.quiz);
    },
    async useWidgets() {
      for (const island of marked().filter((each) => !each.querySelector('[data-quiz]'))) {
        await work(island);
        await new Promise((resolve) => setTimeout(resolve, 100));
        await press(all('.oz-why', island).at(-1));
        // Back from the end, so that the lines ahead are dimmed.
        await press(island.querySelector('[data-control=back]'));
        for (const fold of all('details', island)) fold.open = true;
      }
      return dropped.splice(0);
    },
    async answerQuizzes(answers, isRight) {
      for (const quiz of quizzes()) {
        if (quiz.dataset.kind === 'challenge') await attempt(quiz, isRight);
        else await answer(quiz, answers[quiz.dataset.quiz][isRight ? 'right' : 'wrong']);
      }
      await until(() => quizzes().every((quiz) => quiz.querySelector(`.oz-quiz-verdict[data-right=${isRight}]`)));
      return dropped.splice(0);
    },
    async startOver() {
      for (const island of marked())
        for (const control of all(`${UNDOING}, [data-do=another]`, island)) await press(control);
      return dropped.splice(0);
    },
  };
}
