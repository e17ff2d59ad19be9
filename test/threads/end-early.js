// A program that ends a thread at each moment of its start. Its argument is an empty folder.
import { setTimeout } from 'node:timers/promises';
import { checkpoint } from '../../src/main/store/sqlite/checkpoint-task.ts';
import { createPool } from '../../src/main/threads/pool.ts';

for (let ms = 0; ms < 60; ms += 2) {
  const pool = createPool(process.argv[2], 1);
  const settled = Promise.allSettled([pool.run(checkpoint)]);
  await setTimeout(ms);
  await Promise.all([pool.close(), settled]);
}
