import { copyFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workshopOptions } from '../../../src/cli/workshop-options.ts';
import { startedText } from '../../../src/cli/workshop-text.ts';
import { readCode } from '../../../src/workshop/protocol/addresses.ts';
import { deviceOf } from '../../../src/workshop/server/check-routes.ts';
import { participantOrigins } from '../../../src/workshop/server/network.ts';
import { OwnPlans } from '../../../src/workshop/server/own-plans.ts';
import { newFolder, openRoom, startServer } from './classroom.ts';
import { PLAN_FILE } from './server-process.ts';

// The default host and the listed addresses are only ever computed here. Nothing listens on them.

test('the defaults, and options as people type them', () => {
  const dataFolder = join(homedir(), 'offset-zero-data');
  expect(workshopOptions([])).toEqual({ host: '0.0.0.0', port: 8080, dataFolder, planPaths: [], isSecretNew: false });
  expect(workshopOptions('--data /a --plan x --host [::1] --plan y --data /b'.split(' '))).toMatchObject({
    host: '::1',
    dataFolder: '/b',
    planPaths: ['x', 'y'],
  });
  expect(() => workshopOptions(['--port', '80800'])).toThrow(/--port takes a number/);
  for (const host of ['', '192.168.0.5:8080']) expect(() => workshopOptions(['--host', host])).toThrow(/an IP address/);
});

test('the Wi-Fi address is offered first, and virtual or self-assigned ones last', () => {
  const at = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const interfaces = {
    lo: at('127.0.0.1', 'IPv4', true),
    eth1: at('169.254.7.7'),
    'vEthernet (WSL)': at('172.20.0.1'),
    eth0: at('10.0.0.4'),
    'Беспроводная сеть': [...at('fe80::1', 'IPv6'), ...at('192.168.0.5')],
  };
  expect(participantOrigins('0.0.0.0', 8080, interfaces)).toEqual(
    ['192.168.0.5', '10.0.0.4', '172.20.0.1', '169.254.7.7'].map((address) => `http://${address}:8080`),
  );
  expect(participantOrigins('10.0.0.4', 80, interfaces)).toEqual(['http://10.0.0.4']);
  expect(participantOrigins('fd00::5', 81, interfaces)).toEqual(['http://[fd00::5]:81']);
});

test('the terminal says how far the server listens, and where everything is', () => {
  const started = { port: 8080, secret: 'abc', dataFolder: '/rooms', roomCodes: ['123456'], planNames: [] };
  const text = startedText({ ...started, host: '0.0.0.0', addresses: ['http://192.168.0.5:8080'] });
  for (const part of ['beyond loopback', '/rooms', '123 456', '127.0.0.1:8080/console#secret=abc', '0.5:8080/check']) {
    expect(text).toContain(part);
  }
  expect(startedText({ ...started, host: '0.0.0.0', addresses: [] })).toContain('on no network');
  expect(startedText({ ...started, host: '127.0.0.1', addresses: [] })).toContain('this computer only');
});

test('a busy port is named, and the data folder is free again', async () => {
  const { port } = await startServer();
  const folder = newFolder();
  await expect(startServer(folder, { port })).rejects.toThrow(`Port ${port} is in use.`);
  expect((await startServer(folder)).roomCodes()).toEqual([]);
});

test("short addresses lead to the page in the device's language", async () => {
  const server = await startServer();
  const visit = async (path, languages) => {
    const headers = { accept: 'text/html', 'accept-language': languages };
    const response = await fetch(server.origin + path, { headers, redirect: 'manual' });
    return response.headers.get('location') ?? response.text();
  };
  expect(await visit('/', 'ru')).toBe('the course');
  const { code } = await openRoom(server);
  expect(await visit('/', 'ru')).toBe('/ru/join/');
  expect(await visit(`/${code}`, 'en-US,ko;q=0.5,ru-RU;q=0.8')).toBe(`/ru/join/?room=${code}`);
  expect(await visit('/123 456/', 'ko-KR')).toBe('/ko/join/?room=123456');
  expect(await visit('/Check', 'en')).toBe('/ko/check/');
  expect(await visit('/console', 'ru')).toBe('/ru/console/');
});

test('a code is read as people type or paste it', () => {
  const typed = [
    '123 456',
    '１２３４５６',
    '123–456',
    '№ 123456',
    'http://10.0.0.4:8080/123456/',
    '/ko/join/?room=123456',
  ];
  expect(typed.map(readCode)).toEqual(typed.map(() => '123456'));
  expect(['12345', '1234567', 'abcdef', ''].map(readCode)).toEqual([null, null, null, null]);
});

test('a device is named by its system and browser', () => {
  expect(deviceOf('(Linux; Android 14) SamsungBrowser/25.0 Chrome/121.0 Mobile Safari/537.36')).toBe(
    'Android · Samsung',
  );
  expect(deviceOf('(iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1')).toBe('iOS · Safari');
});

test('of a folder the plans are taken, and a broken one is reported without stopping the rest', () => {
  const folder = newFolder();
  copyFileSync(PLAN_FILE, join(folder, '수업.yaml'));
  copyFileSync('content/experiments/acks-break-it.yaml', join(folder, 'own-experiment.yaml'));
  writeFileSync(join(folder, 'broken.yaml'), 'format: 1\nsections: 5\n');
  writeFileSync(join(folder, '._수업.yaml'), '\0\0');
  const warnings = [];
  expect(new OwnPlans([folder], (text) => warnings.push(text)).plans.map(({ name }) => name)).toEqual(['수업']);
  expect(warnings).toEqual([expect.stringMatching(/broken\.yaml is left out/)]);
  expect(() => new OwnPlans([join(folder, 'broken.yaml')], () => {})).toThrow(/broken\.yaml:\d/);
  expect(() => new OwnPlans([join(folder, 'absent.yaml')], () => {})).toThrow(/absent\.yaml/);
});
