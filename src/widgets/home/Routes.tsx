import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDuration } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { routeMessages } from '../../i18n/routes/index.ts';
import { type CourseProgress, useCourse } from '../progress/use-course.ts';
import { isDone, minutesOf, type Route, type RouteStep } from './route.ts';
import './routes.css';

const stepsOf = ({ stages }: Route): RouteStep[] => stages.flatMap(({ steps }) => steps);

export function Routes({ lang, routes }: { lang: Language; routes: Route[] }): JSX.Element {
  const course = useCourse(useMemo(() => routes.flatMap(stepsOf), [routes]));
  return (
    <div class="oz-course-routes not-content">
      {routes.map((route) => (
        <RouteCard key={route.name} {...{ lang, route, course }} />
      ))}
    </div>
  );
}

function RouteCard({ lang, route, course }: { lang: Language; route: Route; course: CourseProgress }): JSX.Element {
  const messages = routeMessages[lang];
  const lengthOf = (minutes: number): string => formatDuration(lang, minutes * 60_000);
  const all = stepsOf(route);
  const left = all.filter((step) => !isDone(step, course));
  const done = all.length - left.length;
  const [next] = left;
  return (
    <section data-route={route.name}>
      <header>
        <h3>{route.title}</h3>
        <p>{route.summary}</p>
      </header>
      <p class="oz-route-count">
        <span>{messages.doneOf(done, all.length)}</span>
        {next && <span>{(done > 0 ? messages.left : messages.about)(lengthOf(minutesOf(left)))}</span>}
      </p>
      <progress value={done} max={all.length} aria-label={route.title} />
      {next ? (
        <a class="oz-route-next" href={next.href}>
          <strong>{done > 0 ? messages.continue : messages.start}:</strong> {next.title}
        </a>
      ) : (
        <strong class="oz-route-next">{messages.finished}</strong>
      )}
      <details>
        <summary>{messages.steps}</summary>
        {route.stages.map(({ title, steps }) => (
          <div key={title}>
            <h4>
              {title} <small>{lengthOf(minutesOf(steps))}</small>
            </h4>
            <ol start={all.findIndex((step) => steps.includes(step)) + 1}>
              {steps.map((step) => (
                <li key={step.href} data-done={!left.includes(step)}>
                  <a href={step.href}>
                    {step.title}
                    <small>
                      {step.pageTitle} · {left.includes(step) ? lengthOf(step.minutes) : `✓ ${messages.done}`}
                    </small>
                  </a>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </details>
    </section>
  );
}
