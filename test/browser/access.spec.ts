import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { createClient } from '../../engine/client/index.ts';
import { findChromium } from '../support/chromium.ts';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { ADMIN, type BareServer, signIn, startBareServer } from '../support/server.ts';
import { freePort } from '../support/server-process.ts';
import { expectAccessible } from './axe.ts';

// These share a server, and begin where its first start does.
test.describe.configure({ mode: 'serial', timeout: 300_000 });
test.skip(!findChromium() && process.env.CI !== 'true');

const groups = { ines: ['staff', 'finance'], sam: ['visitors'], admin: ['staff'] };
let provider: Awaited<ReturnType<typeof startIdentityProvider>>;
let server: BareServer;

test.beforeAll(async () => {
  const port = await freePort();
  provider = await startIdentityProvider(`http://localhost:${port}/api/v1/sign-in/callback/oidc`, groups);
  const roles = { staff: 'viewer', finance: { role: 'operator', jobs: ['copy'] } };
  server = await startBareServer({
    jobs: fileURLToPath(new URL('../server/jobs', import.meta.url)),
    env: { BATCHYARD_PORT: `${port}` },
    config: { oidc: { ...provider.settings, label: 'Example ID', groups: roles } },
  });
});

test.afterAll(async () => {
  provider.stop();
  await server.stop();
});

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();
const account = (page: Page, email: string) => page.getByRole('complementary').getByRole('button', { name: email });

async function submit(page: Page, button: string, { email, password }: typeof ADMIN) {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(password);
  await press(page, button);
}

test('the printed link sets up the admin, who adds a token and finds it in the audit trail', async ({ page }) => {
  const blocked: string[] = [];
  page.on('console', (message) => message.text().includes('Content Security Policy') && blocked.push(message.text()));
  await page.goto(server.url);
  await expect(page.getByText('There is no admin yet')).toBeVisible();
  await expectAccessible(page);

  await page.goto((await server.process.printed(/(http\S+\/setup#\w+)\n/))[1]);
  await submit(page, 'Create the admin', { ...ADMIN, password: 'short' });
  await expect(page.getByText('Must have at least 12 characters')).toBeVisible();
  await submit(page, 'Create the admin', ADMIN);

  await page.getByRole('link', { name: 'Settings' }).click();
  await press(page, 'Create token');
  await page.getByLabel('Name').fill('nightly');
  await page.getByLabel('Limit to some jobs').check();
  await page.getByLabel('copy').check();
  await expectAccessible(page);
  await press(page, 'Create token');
  const robot = createClient({ url: server.url, token: await page.getByText(/^byt_/).innerText() });
  expect(await robot.session.me()).toMatchObject({ role: 'operator', jobs: ['copy'] });
  await press(page, 'Done');
  await expectAccessible(page);
  await press(page, 'Revoke nightly');
  await press(page, 'Revoke');
  await expect(page.getByText('No tokens yet')).toBeVisible();
  await expect(robot.session.me()).rejects.toThrow('revoked');

  await page.getByRole('link', { name: 'Audit' }).click();
  await page.getByLabel('Action', { exact: true }).selectOption('Create a token');
  await expect(page.getByRole('row')).toHaveText([/When/, /admin@example.com.*nightly as operator of copy.*Console/]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'API reference' }).click();
  await page.getByText('Launch a job', { exact: true }).click();
  await expect(page.getByText('Idempotency-Key')).toBeVisible();
  await expectAccessible(page);
  expect(blocked).toEqual([]);
});

test('a viewer comes back to the page they asked for, sees no record, and is told why', async ({ page }) => {
  const { client } = await signIn(server.url, ADMIN);
  const { path: input } = await client.uploads.save(
    'people.csv',
    new Blob(['name,age\nPrivate Bo,old\nPrivate Cy,young\n']).stream(),
  );
  const { id } = await client.operator.launch('copy', {
    parameters: { key: 'k', input, output: '.batchyard/outputs/o.csv' },
  });
  await client.operator.waitForEnd(id);
  const { email, password } = await client.admin.addUser({ email: 'vera@example.com', role: 'viewer' });

  await page.goto(`${server.url}/executions/${id}?tab=logs`);
  await submit(page, 'Sign in', { email, password: 'not the password' });
  await expect(page.getByText('The e-mail address or the password is wrong.')).toBeVisible();
  await submit(page, 'Sign in', { email, password: password ?? '' });
  await expect(page.getByText('The details need the operator role')).toBeVisible();
  await expect(page.getByText('Logs are for operators')).toBeVisible();
  await page.getByRole('button', { name: 'Restart…' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('This needs the operator role, and yours is viewer.');
  await expect(page.getByRole('link', { name: /Settings|Audit|Files/ })).toHaveCount(0);
  expect(await page.content()).not.toContain('Private');

  await client.admin.removeUser(email);
  await expect(page).toHaveURL(/\/sign-in\?next=%2Fexecutions/);
});

test('the identity provider signs people in with the role of their groups, and no one else', async ({
  page,
  context,
}) => {
  async function logIn(login: string) {
    await context.clearCookies();
    await page.goto(`${server.url}/jobs`);
    await page.getByRole('link', { name: 'Continue with Example ID' }).click();
    await page.getByLabel('Login').fill(login);
    await press(page, 'Log in');
  }

  await logIn('ines');
  await expect(account(page, 'ines@example.com')).toContainText('operator of copy');
  await expect(page).toHaveURL(`${server.url}/jobs`);

  groups.ines = ['staff'];
  await logIn('ines');
  await expect(account(page, 'ines@example.com')).toHaveText(/viewer$/);
  await account(page, 'ines@example.com').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/sign-in/);

  groups.ines = [];
  for (const login of ['ines', 'sam']) {
    await logIn(login);
    await expect(page.getByText('None of your groups has a role here')).toBeVisible();
  }
  await logIn('admin');
  await expect(page.getByText('Your e-mail address has a password here')).toBeVisible();

  const { admin } = (await signIn(server.url, ADMIN)).client;
  expect((await admin.users()).items).toMatchObject([
    { email: ADMIN.email, role: 'admin' },
    { email: 'ines@example.com', method: 'oidc' },
  ]);
  expect((await admin.audit({ actor: 'ines@example.com', action: 'sign-in' })).items).toHaveLength(2);
});
