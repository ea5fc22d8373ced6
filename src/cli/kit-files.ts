/** What a kit has beside the program. Every name is one that FAT accepts. */

export const KIT = { app: 'app', data: 'data', plans: 'plans', marker: 'kit.json' } as const;

const NO_NODE = 'Node.js 20.19 or newer is needed. See README.txt.';

const START = `// Starts the workshop with this folder's plans and data. Options after it go to "offset-zero workshop".
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
// An archiver may have dropped it for being empty.
mkdirSync(here('${KIT.plans}'), { recursive: true });
const options = ['--data', here('${KIT.data}'), '--plan', here('${KIT.plans}')];
process.argv.splice(1, 1, here('${KIT.app}/bin/offset-zero.mjs'), 'workshop', ...options);
await import('./${KIT.app}/bin/offset-zero.mjs');
`;

const SHELL = `#!/bin/sh
command -v node >/dev/null || { echo '${NO_NODE}' >&2; exit 2; }
exec node "$(dirname "$0")/start.mjs" "$@"
`;

const BATCH = `@echo off
where node >nul 2>nul || (echo ${NO_NODE} & pause & exit /b 2)
node "%~dp0start.mjs" %*
if errorlevel 1 pause
`;

const README = `Offset Zero

[한국어]

이 폴더만 있으면 인터넷 없이 워크숍을 진행할 수 있습니다. 컴퓨터에는 Node.js 20.19 이상이
설치되어 있어야 합니다(https://nodejs.org).

1. 워크숍 서버를 시작하세요.
     Windows   start-windows.cmd 더블클릭
     macOS     start-mac.command 더블클릭
     Linux     sh start-linux.sh
   실행되지 않으면 터미널에서 이 폴더로 이동해 node start.mjs를 입력하세요.
   포트를 바꾸려면 뒤에 --port 9000처럼 덧붙이세요.
2. 방화벽이 연결을 허용할지 물으면 허용하세요. 참가자는 같은 네트워크에서 접속합니다.
3. 터미널에 나온 강사용 링크를 여세요. 이 링크는 다른 사람에게 보여 주지 마세요.
4. 끝나면 Ctrl+C로 서버를 멈춘 다음 USB 메모리를 빼세요.

${KIT.data} 폴더에는 방, 참가자 이름, 답, 강사용 비밀 키가 저장됩니다. 키트를 남에게 줄 때는 지우세요.
${KIT.plans} 폴더에 직접 만든 진행안과 실험, 그림 파일을 넣으면 서버가 불러옵니다. 고친 내용도 바로 반영됩니다.
같은 폴더에 offset-zero kit을 다시 실행하면 프로그램만 바뀌고 두 폴더는 그대로 남습니다.
강사 안내는 서버 주소 뒤에 /ko/instructors/를 붙이면 볼 수 있습니다.

[Русский]

С этой папкой воркшоп можно провести без интернета. На компьютере нужен только Node.js 20.19
или новее (https://nodejs.org).

1. Запустите сервер воркшопа.
     Windows   двойной щелчок по start-windows.cmd
     macOS     двойной щелчок по start-mac.command
     Linux     sh start-linux.sh
   Если не запускается, откройте терминал в этой папке и введите node start.mjs.
   Чтобы сменить порт, допишите, например, --port 9000.
2. Если брандмауэр спросит, разрешите подключения: участники заходят из той же сети.
3. Откройте ссылку ведущего, которая появится в терминале. Никому её не показывайте.
4. В конце остановите сервер клавишами Ctrl+C и только потом вынимайте флешку.

В папке ${KIT.data} хранятся комнаты, имена и ответы участников и секрет ведущего. Удалите её, прежде
чем отдавать набор.
Свои планы, эксперименты и картинки кладите в папку ${KIT.plans}: сервер прочитает и их, и правки.
Повторный offset-zero kit в ту же папку обновляет программу, а эти две папки оставляет.
Руководство для ведущего открывается по адресу сервера, на странице /ru/instructors/.
`;

const forWindows = (text: string): string => text.replaceAll('\n', '\r\n');

export const LAUNCHERS: Record<string, string> = {
  'start.mjs': START,
  'start-linux.sh': SHELL,
  'start-mac.command': SHELL,
  'start-windows.cmd': forWindows(BATCH),
};

/** With a byte order mark, without which an old Notepad would guess a Korean or a Cyrillic code page. */
export const README_TEXT: string = `\uFEFF${forWindows(README)}`;
