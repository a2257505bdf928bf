/* A real WordPress from Debian's packages, on loopback, with its own database in a temporary folder. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

export const PASSWORD = 'only-for-this-test';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** Unpacked, not installed, since installing would bring Apache. */
function unpack(folder) {
  run(folder, 'apt-get', 'download', 'wordpress', 'wordpress-theme-twentytwentythree');
  for (const name of readdirSync(folder)) run(folder, 'dpkg', '-x', name, '.');
  for (const name of ['php', 'javascript']) symlinkSync(`/usr/share/${name}`, join(folder, 'usr/share', name));
  return join(folder, 'usr/share/wordpress');
}

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const root = unpack(folder);
  const [socket, data, address] = [join(folder, 'socket'), join(folder, 'data'), `127.0.0.1:${await freePort()}`];
  const options = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  run(folder, 'mariadb-install-db', ...options, '--auth-root-authentication-method=normal');
  const database = spawn('/usr/sbin/mariadbd', [...options, '--skip-networking', `--socket=${socket}`], {
    stdio: 'ignore',
  });
  await vi.waitUntil(() => existsSync(socket), { timeout: 30_000 });

  const constants = {
    ...{ DB_NAME: 'test', DB_USER: 'root', DB_PASSWORD: '', DB_HOST: `localhost:${socket}`, FS_METHOD: 'direct' },
    ...{
      WP_HOME: `http://${address}`,
      WP_SITEURL: `http://${address}`,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
    },
  };
  const lines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  writeFileSync(
    join(root, 'wp-config.php'),
    `<?php ${lines.join('')} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
  );
  mkdirSync(join(root, 'wp-content/plugins'), { recursive: true });
  const php = (code, before = '') => run(root, 'php', '-r', `${before} require 'wp-load.php'; ${code}`);
  php(
    `require 'wp-admin/includes/upgrade.php'; wp_install('Cards', 'owner', 'owner@example.com', false, '', '${PASSWORD}');`,
    `define('WP_INSTALLING', true); function wp_mail() {}`,
  );
  const server = spawn('php', ['-d', 'upload_max_filesize=8M', '-S', address], { cwd: root, stdio: 'ignore' });
  await vi.waitUntil(() => fetch(`http://${address}/wp-login.php`).catch(() => false), { timeout: 30_000 });
  return {
    origin: `http://${address}`,
    /** Publishes a post as its author typed it, and gives its address. */
    publish(content) {
      const post = `['post_status' => 'publish', 'post_content' => wp_slash(base64_decode('${btoa(content)}'))]`;
      return `http://${address}/?p=${php(`kses_remove_filters(); echo wp_insert_post(${post});`).trim()}`;
    },
    async stop() {
      for (const child of [server, database]) child.kill();
      await once(database, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
