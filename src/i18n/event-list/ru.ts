/** The words around a run's list of events. */
export const ru = {
  narration: 'Что происходит',
  narrationEmpty:
    'Запустите эксперимент или пройдите его по шагам. Нажмите на любую строку, чтобы вернуться к её моменту.',
  details: 'подробно',
  why: 'почему?',
  reasons: 'Цепочка причин',
};
