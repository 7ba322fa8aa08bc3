import * as check from './arguments.js';
import { instantiate, type Bindings } from './bindings.js';
import { compiledModule } from './compile.js';
import { unwrap, withRemedy } from './errors.js';
import { Searcher } from './searcher.js';
import { analyzeInShares } from './shares.js';
import type { Engine, EngineOptions, Level, ProblemCase, Result } from './types.js';

/** In the order of `Level` in wasm/play/opponent.hpp. */
const LEVELS: Level[] = ['beginner', 'casual', 'strong', 'perfect'];
/** In the order of `Result` in wasm/rules/types.hpp. */
const RESULTS: Result[] = ['x', 'o', 'draw', 'unknown'];
const MAX_CELLS = 64;
const MAX_WORKERS = 16;
/** Boards up to the 3x3x3 cube are analysed sooner than a second worker starts. */
const MAX_UNSHARED_CELLS = 27;

function createEngine(bindings: Bindings, searchers: Searcher[]): Engine {
  let closed: Error | undefined;
  const calls = (): Bindings => {
    if (closed) throw closed;
    return bindings;
  };
  const searcher = (): Searcher => {
    if (closed) throw closed;
    return searchers[0];
  };
  const textSearcher = (): Searcher => {
    if (!('prove' in bindings))
      throw new Error('noughts.js leaves out certificates and problems. Use the npm package.');
    return searcher();
  };
  const isWorthSharing = (board: string): boolean =>
    searchers.length > 1 &&
    searcher().isParallel &&
    unwrap(bindings.board(board)).cellNames.length > MAX_UNSHARED_CELLS;

  return {
    board: (name) => unwrap(calls().board(check.boardName(name))),

    judge(moves, options = {}) {
      const reading = check.reading(options);
      const strict = check.flag('strict', options.strict ?? false);
      return unwrap(calls().judge({ ...reading, strict, text: check.moveList(moves) }));
    },

    state: (query = {}) => unwrap(calls().state(check.position(query))),

    moveClasses(query = {}) {
      const classes = calls().moveClasses?.(check.position(query));
      if (!classes) throw new Error('noughts.js leaves out moveClasses. Use the npm package.');
      return unwrap(classes);
    },

    parseMoves(text, board, options) {
      const reading = check.reading(typeof board === 'object' && board ? board : { board, ...options });
      return unwrap(calls().parseMoves({ ...reading, text: check.bytes('moves', text) }));
    },

    read(text, options = {}) {
      const request = { ...check.reading(options), anyFirst: !options.first, text: check.bytes('text', text) };
      return unwrap(calls().read(request));
    },

    async solve(query = {}) {
      const request = { ...check.search(query), distance: check.flag('distance', query.distance ?? true) };
      return searcher().run('solve', request, check.limits(query));
    },

    async analyze(query = {}) {
      const request = { ...check.search(query), distance: check.flag('distance', query.distance ?? true) };
      const options = { ...check.limits(query), onProgress: check.listener('onProgress', query.onProgress) };
      if (isWorthSharing(request.board)) return analyzeInShares(bindings, searchers, request, options);
      return searcher().run('analyze', { ...request, share: 0, shares: 1 }, options);
    },

    async review(query) {
      const request = check.search(query);
      const results: unknown = query.known ?? [];
      if (!Array.isArray(results)) check.refuse('known', results, 'a list of results');
      const known = Array.from(results.slice(0, MAX_CELLS + 1), (each) =>
        check.indexIn('known', each ?? 'unknown', RESULTS),
      );
      const onProgress = check.listener('onProgress', query.onProgress);
      return searcher().run('review', { ...request, known }, { ...check.limits(query), onProgress });
    },

    async chooseMove(query) {
      const request = {
        ...check.search(query),
        level: check.indexIn('level', query.level ?? 'perfect', LEVELS),
        seed: check.wholeNumber('seed', query.seed ?? 0),
        holdWin: check.flag('holdWin', query.holdWin ?? false),
      };
      return searcher().run('chooseMove', request, check.limits(query));
    },

    async puzzle(query) {
      const request = {
        ...check.rules(query),
        seed: check.wholeNumber('seed', query.seed),
        length: check.wholeNumber('length', query.length, 1, 32),
      };
      return searcher().run('puzzle', request, { signal: check.signal(query.signal) });
    },

    async prove(query) {
      const request = { ...check.search(query), draws: check.flag('draws', query.draws ?? false) };
      const { certificate } = await textSearcher().run('prove', request, {
        ...check.limits(query),
        onProgress:
          check.listener('onProgress', query.onProgress) &&
          (({ entries, open }) => query.onProgress?.({ entries, open })),
      });
      if (certificate === null) throw new Error('The time ran out before the proof was finished.');
      return certificate;
    },

    async verify(certificate, options = {}) {
      return textSearcher().run('verify', { text: check.bytes('certificate', certificate) }, check.limits(options));
    },

    async runProblem(input, options = {}) {
      const request = {
        text: check.bytes('input', input),
        ...check.reading({ ...check.options('options', options), misere: false }),
        problem: options.problem && check.word('problem', options.problem),
      };
      const listener = check.listener('onProgress', options.onProgress);
      let answered = 0;
      // Cases arrive in portions, since one message with them all would hold up the page.
      let portions: { output: string; cases: ProblemCase[] }[] = [];
      const last = await textSearcher().run('runProblem', request, {
        signal: check.signal(options.signal),
        progressMs: 0,
        onProgress: (portion) => {
          if (portion.cases.length === 0) return;
          portions.push(portion);
          answered += portion.cases.length;
          listener?.(answered);
        },
        onRestart: () => ([portions, answered] = [[], 0]),
      });
      portions.push(last);
      return {
        ...last,
        output: portions.map((portion) => portion.output).join(''),
        cases: new Array<ProblemCase>().concat(...portions.map((portion) => portion.cases)),
        error: last.error && withRemedy(last.error),
      };
    },

    async generate(options) {
      const { timeMs, signal } = check.limits(check.options('options', options));
      const listener = check.listener('onProgress', options.onProgress);
      const request = {
        ...check.reading({ board: options.board, symbols: options.symbols }),
        problem: check.word('problem', options.problem),
        count: check.wholeNumber('count', options.count),
        seed: check.wholeNumber('seed', options.seed),
        minMarks: check.wholeNumber('minMarks', options.minMarks ?? 0, 0, 64),
        maxMarks: check.wholeNumber('maxMarks', options.maxMarks ?? 64, 0, 64),
        tricky: options.tricky ? check.word('tricky', options.tricky) : undefined,
        answers: check.flag('answers', options.answers ?? false),
        distinct: check.flag('distinct', options.distinct ?? false),
        quiet: check.flag('quiet', options.quiet ?? false),
        balanced: check.flag('balanced', options.balanced ?? false),
        timeMs: timeMs < Infinity ? timeMs : undefined,
      };
      const { input, answers, passedOver } = await textSearcher().run('generate', request, {
        signal,
        onProgress: listener && (({ made }) => listener(made)),
      });
      return { input, answers, ...(timeMs < Infinity && { passedOver }) };
    },

    close() {
      closed ??= new Error('The engine is closed.');
      for (const each of searchers) each.close(closed);
    },
  };
}

/** Works in a browser and in Node. No worker starts until the first search. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const workers = check.wholeNumber('workers', check.options('options', options).workers ?? 1, 1, MAX_WORKERS);
  const module = await compiledModule();
  const searchers = Array.from({ length: workers }, () => new Searcher(module));
  return createEngine(await instantiate(module), searchers);
}
