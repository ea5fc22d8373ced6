import type { FileKind, PlanLimit, QuizRule, Reference } from '@offset-zero/sim';
import { formatNumber } from '../format.ts';
import type { CauseTexts } from './causes.ts';
import type { ru } from './ru.ts';

const NO_SUCH: Record<Reference, string> = {
  experiment: '실험이 없습니다',
  scene: '장면이 없습니다',
  picture: '그림이 없습니다',
  quiz: '문제가 없습니다',
  block: '블록이 없습니다',
  mark: '마크가 실험에 없습니다',
  stop: '정지 지점이 stops에 없습니다',
  option: '선택지가 prediction에 없습니다',
  value: '값이 values에 없습니다',
  choice: '값은 여기에 쓸 수 없습니다',
  variant: '변형이 실험에 없습니다',
  param: '파라미터가 실험에 없습니다',
};

const LIMITS: Record<PlanLimit, (most: string) => string> = {
  files: (most) => `파일은 ${most}개`,
  fileCharacters: (most) => `파일 하나는 ${most}자`,
  steps: (most) => `단계는 ${most}개`,
  stepMinutes: (most) => `한 단계는 ${most}분`,
  titleCharacters: (most) => `제목은 ${most}자`,
  points: (most) => `슬라이드의 항목은 ${most}개`,
  lineCharacters: (most) => `슬라이드의 한 줄은 ${most}자`,
  codeLines: (most) => `코드는 ${most}줄`,
  codeLineCharacters: (most) => `코드 한 줄은 ${most}자`,
  noteCharacters: (most) => `한 문단은 ${most}자`,
  stops: (most) => `정지 지점은 ${most}개`,
  pollOptions: (most) => `설문의 보기는 ${most}개`,
  timelineEvents: (most) => `타임라인의 사건은 ${most}개`,
  timeCharacters: (most) => `사건의 시각은 ${most}자`,
  pictureBytes: (most) => `그림 하나는 ${most}바이트`,
  allPictureBytes: (most) => `진행안의 그림은 모두 합쳐 ${most}바이트`,
  runEvents: (most) => `실행 한 번의 이벤트는 ${most}개`,
  resolvedCharacters: (most) => `실험과 문제를 합친 진행안은 ${most}자`,
};

const given = (values: readonly string[] = []): string =>
  values.length > 0 ? ` 실행 결과: ${values.join('; ')}.` : '';
const perhaps = (nearest: string | undefined): string => (nearest === undefined ? '' : ` 비슷한 이름: ‘${nearest}’.`);

const RULES: Record<QuizRule, (items: readonly string[]) => string> = {
  'many-variants': ([most]) => `문제의 변형은 ${most}개까지입니다.`,
  'own-actions': () => '과제의 실험에는 actions를 쓸 수 없습니다. 조작은 참가자가 합니다.',
  aim: () => '아무것도 쓰지 않으면 잃을 것도 없으므로, 이 목표에는 aim: protect가 필요합니다.',
  'no-number': () => '쿼리의 결과가 숫자가 아닙니다.',
  'not-whole': ([answer]) => `답(${answer})이 정수가 아닙니다. within에 허용 오차를 적으세요.`,
  'no-option': (items) => `실행 결과와 맞는 보기가 없습니다.${given(items)}`,
  'several-options': (items) => `실행 결과와 맞는 보기가 여럿입니다: ${items.join(', ')}.`,
  'no-event': ([event]) => `‘${event}’ 이벤트가 실행에서 일어나지 않습니다.`,
  'item-twice': (items) => `답에 같은 항목이 두 번 나옵니다: ${items.join(', ')}.`,
  mappings: () => '쿼리의 결과가 객체입니다. 끝에 .value 같은 필드를 붙이세요.',
  'not-offered': ([item]) => `실행 결과의 ‘${item}’ 항목이 from에 없습니다.`,
  'item-count': ([least, most, count]) => `항목은 ${least}~${most}개여야 하는데 ${count}개입니다.`,
};

const FILE_KINDS: Record<FileKind | 'cluster', string> = {
  experiment: '실험',
  scene: '장면',
  quiz: '문제',
  wording: '문제 문구',
  plan: '진행안',
  block: '블록',
  accepted: '허용 목록',
  cluster: '클러스터 설정',
};

const causes: CauseTexts = {
  'no-plan': () => '이 파일 중에는 진행안이 없습니다. 진행안은 sections 필드가 있는 .yaml 파일입니다.',
  'no-library': () => '강좌의 실험과 문제를 불러오지 못했습니다. 연결을 확인하고 파일을 다시 고르세요.',
  'several-plans': ({ files }) => `진행안이 여럿입니다: ${files.join(', ')}. 하나만 고르세요.`,
  'not-resolved': () => '진행안이 손상됐거나 다른 버전에서 만든 것입니다.',
  unreadable: () => '파일을 읽을 수 없습니다. 다시 고르세요.',
  encoding: ({ encoding }) => `이 줄은 ${encoding} 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.`,
  'other-format': ({ found }) => `지원하지 않는 형식(${found})입니다. 이 버전은 형식 1을 읽습니다.`,
  'no-language': () => 'ko와 ru 중 적어도 한쪽에 진행안의 title이 있어야 합니다.',
  'no-wording': ({ name }) => `문제의 문구가 없습니다. ${name} 파일이 필요합니다.`,
  'unknown-reference'({ kind, name, nearest }) {
    const advice = ['experiment', 'scene', 'quiz', 'picture'].includes(kind)
      ? ' 직접 만든 파일은 진행안과 함께 고르세요.'
      : '';
    return `‘${name}’ ${NO_SUCH[kind]}.${perhaps(nearest)}${advice}`;
  },
  'other-kind': ({ quiz, kind }) => `‘${quiz}’ 문제에는 kind: ${kind} 단계를 쓰세요.`,
  'other-file': ({ found, wanted }) => `${FILE_KINDS[wanted]} 파일이 필요한데 ${FILE_KINDS[found]} 파일입니다.`,
  'picture-outside': ({ name }) => `‘${name}’ 그림이 진행안 폴더 밖에 있습니다. 폴더에 복사하고 파일 이름을 적으세요.`,
  'picture-type': ({ name }) => `‘${name}’ 파일은 PNG, JPEG, WebP, GIF 그림이 아닙니다. PNG로 저장하세요.`,
  'options-differ': ({ ko, ru }) => `설문의 보기가 ko에는 ${ko}개, ru에는 ${ru}개입니다. 개수를 맞추세요.`,
  'two-variants': () => '비교하려면 [default, safe]처럼 변형이 두세 개 필요합니다.',
  'no-such-variant': ({ variants }) =>
    `문제에 그런 변형이 없습니다. ${variants.length > 0 ? `있는 변형: ${variants.join('; ')}.` : 'params를 지우세요.'}`,
  'no-moment': ({ found }) => `이 실행에는 ${found} 시점이 없습니다.`,
  'stops-out-of-order': ({ name }) => `‘${name}’ 정지 지점은 앞의 것보다 뒤여야 합니다.`,
  'bad-query': ({ query, part, nearest }) =>
    `${query} 쿼리가 찾는 ‘${part}’ 항목이 실행 결과에 없습니다.${perhaps(nearest)}`,
  'no-value': ({ query }) => `${query} 쿼리에서 문장에 넣을 값이 나오지 않습니다.`,
  'bad-markup': () => '{, `, ** 기호가 닫히지 않았거나 잘못 쓰였습니다. 그대로 보이려면 앞에 \\ 기호를 붙이세요.',
  'minutes-differ': ({ stated, sum }) => `단계를 합하면 ${sum}분인데 진행안에는 ${stated}분이라고 적혀 있습니다.`,
  'quiz-rule': ({ rule, items }) => RULES[rule](items),
  'too-few': ({ least }) => `항목이 적어도 ${least}개 필요합니다.`,
  'too-many': ({ most }) => `항목은 ${most}개까지입니다.`,
  'solution-fails': ({ broken }) => `solution의 풀이가 목표를 이루지 못합니다.${given(broken)}`,
  'language-missing': ({ language }) => `진행안에 ${language} 언어가 있는데 이 부분에는 그 언어의 글이 없습니다.`,
  'past-limit': ({ limit, most }) => `한도를 넘었습니다. ${LIMITS[limit](formatNumber('ko', most))}까지입니다.`,
  unworded: ({ detail }) => `쓸 수 없는 값입니다(${detail}).`,
};

export const ko: typeof ru = {
  causes,
  line: (line) => `${line}번째 줄`,
  chooseFiles: '진행안 파일 고르기',
  filesHelp: '진행안 YAML 파일을 직접 만든 실험, 문제, 그림 파일과 함께 고르거나 여기에 끌어다 놓으세요.',
  reading: '진행안을 검사하고 실험을 실행하는 중…',
  held: (names) => `파일: ${names.join(', ')}`,
  forget: '목록 비우기',
  loaded: (title, steps) => `‘${title}’ 진행안을 불러왔습니다. 단계는 ${steps}개입니다.`,
  leftOut: (file) => `${file} 진행안에 오류가 있어 목록에서 뺐습니다. 고쳐서 저장하면 바로 나타납니다.`,
  keptAsItWas: (file) => `${file} 진행안의 수정 내용에 오류가 있습니다. 목록에는 수정 전 진행안이 남아 있습니다.`,
  refused: '진행안을 불러오지 못했습니다. 파일을 고친 뒤 그 파일만 다시 고르면 됩니다.',
};
