import { UserError } from '../../../shared/errors.ts';
import { casePaths } from '../case-folder.ts';
import { Database } from '../sqlite/database.ts';
import { readOnlyCase } from '../sqlite/failures.ts';
import { WORK_MIGRATIONS } from '../schemas.ts';
import type { Work, WorkSection } from './work-section.ts';

interface Edit {
  label: string;
  section: string;
  /** What the section held on the other side of this edit. */
  json: string | undefined;
}

/** The engineer's work. `onChange` hears of each section that is written. */
export class WorkStore implements Work {
  readonly #db: Database;
  readonly #onChange: (section: string) => void;
  readonly #done: Edit[] = [];
  #undone: Edit[] = [];
  /** In a read-only case, what reading itself changes, as recent searches, lasts until it closes. */
  readonly #unsaved: Map<string, string | undefined> | undefined;

  constructor(caseDir: string, onChange: (section: string) => void, writable = true) {
    this.#onChange = onChange;
    this.#unsaved = writable ? undefined : new Map();
    this.#db = Database.open(casePaths(caseDir).work, { durable: true });
    try {
      this.#db.migrate(WORK_MIGRATIONS);
    } catch (error) {
      this.#db.close();
      throw error;
    }
  }

  get<Value>({ name, schema, empty }: WorkSection<Value>): Value {
    const json = this.#read(name);
    return schema.parse(json === undefined ? empty : JSON.parse(json));
  }

  set<Value>({ name }: WorkSection<Value>, value: Value, undoLabel?: string): void {
    const [before, after] = [this.#read(name), JSON.stringify(value)];
    if (before === after) return;
    if (undoLabel && this.#unsaved) throw readOnlyCase();
    this.#write(name, after);
    if (undoLabel) {
      this.#done.push({ label: undoLabel, section: name, json: before });
      this.#undone = [];
    }
    this.#onChange(name);
  }

  /** Passes every section through `keep`. No earlier state stays: for undo, in a free page or in the log. */
  erase(keep: (value: unknown) => unknown = (value) => value): void {
    const sections = this.#db.all<{ name: string; json: string }>('SELECT * FROM sections');
    this.#db.transaction(() => {
      for (const { name, json } of sections) {
        this.#write(name, JSON.stringify(keep(JSON.parse(json))));
      }
    });
    this.#done.length = this.#undone.length = 0;
    this.#db.run('VACUUM');
    this.#db.get('PRAGMA wal_checkpoint(TRUNCATE)');
    for (const { name } of sections) this.#onChange(name);
  }

  get undoLabel(): string | null {
    return this.#done.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.#undone.at(-1)?.label ?? null;
  }

  undo(): void {
    this.#turn(this.#done, this.#undone, 'There is nothing to undo.');
  }

  redo(): void {
    this.#turn(this.#undone, this.#done, 'There is nothing to redo.');
  }

  close(): void {
    this.#db.close();
  }

  #turn(from: Edit[], to: Edit[], nothing: string): void {
    const edit = from.at(-1);
    if (!edit) throw new UserError(nothing);
    const json = this.#read(edit.section);
    this.#write(edit.section, edit.json);
    from.pop();
    to.push({ ...edit, json });
    this.#onChange(edit.section);
  }

  #read(name: string): string | undefined {
    if (this.#unsaved?.has(name)) return this.#unsaved.get(name);
    return this.#db.get<{ json: string }>('SELECT json FROM sections WHERE name = ?', name)?.json;
  }

  #write(name: string, json: string | undefined): void {
    if (this.#unsaved) this.#unsaved.set(name, json);
    else if (json === undefined) this.#db.run('DELETE FROM sections WHERE name = ?', name);
    else this.#db.run('INSERT OR REPLACE INTO sections VALUES (?, ?)', name, json);
  }
}
