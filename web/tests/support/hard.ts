/** A position that no search will finish, for tests that need one to be under way. */
export const HARD = { board: '8x8:4', misere: true, moves: [0, 10] };
export const HARD_ATTRIBUTES = 'board="8x8:4" misere moves="11 23" mode="analyze"';
