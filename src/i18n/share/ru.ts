import type { ShareMessages } from './messages.ts';

export const ru: ShareMessages = {
  copy: 'Скопировать ссылку',
  copied: 'Ссылка скопирована.',
  copyByHand: 'Браузер не дал доступа к буферу обмена. Скопируйте ссылку отсюда:',
  long: 'Она длинная, и мессенджер может её обрезать. Файл надёжнее.',
};
