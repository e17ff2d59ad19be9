import * as z from 'zod';
import type { sessionOperations } from '../../shared/contract/case.ts';
import { engineOperations, type EngineEvent } from '../../shared/contract/contract.ts';
import type { Handlers, Operation } from '../../shared/contract/operation.ts';
import { UserError } from '../../shared/errors.ts';
import { explainFailure } from '../store/sqlite/failures.ts';
import { Case, type CaseOptions } from './case/case.ts';
import { summaryOf } from './handlers/case.ts';
import { caseBoundHandlers, standaloneHandlers } from './handlers/list.ts';
import type { Session } from './session.ts';

type AnyHandlers<Context> = Record<
  string,
  ((params: unknown, context: Context) => unknown) | undefined
>;

/** Serves the IPC contract for one window, with one case open at a time. */
export class Engine implements Session {
  readonly packsDir: string | undefined;
  readonly emit: (event: EngineEvent) => void;
  readonly #options: CaseOptions;
  #case: Case | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  readonly #sessionHandlers: Handlers<typeof sessionOperations, Session> = {
    'case.open': ({ dir, create }) => this.#inTurn(() => this.#open(dir, create)),
    'case.close': () => this.close(),
    async 'case.unpack'({ file, dir, passphrase }) {
      const { unpackCase } = await import('../store/packed/unpack.ts');
      await unpackCase(file, dir, passphrase);
    },
    'job.cancel': () => this.#case?.jobs.cancel(),
  };

  constructor(
    emit: (event: EngineEvent) => void,
    options: Pick<CaseOptions, 'packsDir' | 'threads'> = {},
  ) {
    this.emit = emit;
    this.packsDir = options.packsDir;
    this.#options = { ...options, emit };
  }

  /** Checks the parameters against the contract, and runs the operation. */
  async call(name: string, params: unknown): Promise<unknown> {
    if (!Object.hasOwn(engineOperations, name)) throw new Error(`There is no operation ${name}`);
    const parsed = (engineOperations as Record<string, Operation>)[name]!.params.safeParse(params);
    if (!parsed.success) throw new Error(`${name}: ${z.prettifyError(parsed.error)}`);
    try {
      return await this.#run(name, parsed.data);
    } catch (error) {
      throw explainFailure(error);
    }
  }

  async followPacks(): Promise<void> {
    await this.#case?.followPacks();
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#close());
  }

  /**
   * Opening and closing take turns: a case holds its lock until it has closed, and the last answer
   * tells the window which case is open.
   */
  #inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    // A case that is still opening may be making its index again, which takes minutes.
    void this.#case?.jobs.cancel();
    const result = this.#lastTurn.then(change);
    this.#lastTurn = result.catch(() => undefined);
    return result;
  }

  async #close(): Promise<void> {
    const closing = this.#case;
    this.#case = undefined;
    await closing?.close();
  }

  #run(name: string, params: unknown): unknown {
    const standalone = { ...this.#sessionHandlers, ...standaloneHandlers } as AnyHandlers<Session>;
    if (standalone[name]) return standalone[name](params, this);
    const openCase = this.#case;
    if (!openCase) throw new UserError('No case is open.');
    return openCase.repairing(() =>
      (caseBoundHandlers as AnyHandlers<Case>)[name]!(params, openCase),
    );
  }

  async #open(dir: string, create: boolean) {
    await this.#close();
    const openCase = (this.#case = new Case(dir, { ...this.#options, create }));
    try {
      return await openCase.repairing(async () => {
        await openCase.catchUp();
        return summaryOf(openCase);
      });
    } catch (error) {
      await this.#close();
      throw error;
    }
  }
}
