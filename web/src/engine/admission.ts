/**
 * Decides which requests the worker holds, so that any number can wait without filling its memory.
 *
 * Residents are admitted in order while there is room, and stay to their end. A few guests run beside them: the latest
 * arrivals, so that a short request never waits for a long queue, and one from the queue, so that endless residents
 * starve nobody. A guest becomes a resident as soon as there is room. One that is sent back loses its work.
 */

/** In units of the memory that a search needs beside the table: 2 MB, generously. */
const ROOM = 32;
const BYTES_PER_UNIT = 2 << 20;
const MAX_GUESTS = 4;
/** Two of these together might not fit. They read or write a text, so they end. */
const BULKY = 2;
/** The ticks of a guest's first stay. It doubles with each, so every job that can end does. */
const FIRST_STAY = 4;

export interface Door<Job> {
  enter(job: Job, isNew: boolean): void;
  sendBack(job: Job): void;
}

interface Ticket<Job> {
  job: Job;
  weight: number;
  stay: number;
  ticksLeft: number;
}

const first = <Item>(items: Set<Item>): Item | undefined => items.values().next().value;

export class Admission<Job> {
  private readonly tickets = new Map<Job, Ticket<Job>>();
  private readonly waiting = new Set<Ticket<Job>>();
  private readonly residents = new Set<Ticket<Job>>();
  private readonly guests = new Set<Ticket<Job>>();
  private arrivals: Ticket<Job>[] = [];
  private room = ROOM;
  private isSettling = false;

  constructor(private readonly door: Door<Job>) {}

  /** `bytes` is what the job may need for its texts. */
  add(job: Job, bytes: number): void {
    const ticket = { job, weight: 1 + Math.floor(bytes / BYTES_PER_UNIT), stay: FIRST_STAY, ticksLeft: 0 };
    this.tickets.set(job, ticket);
    if (this.waiting.size === 0 && this.guests.size === 0 && this.hasRoomFor(ticket)) {
      return this.admit(ticket, this.residents, true);
    }
    this.waiting.add(ticket);
    this.arrivals = [...this.arrivals, ticket].slice(1 - MAX_GUESTS);
    this.settleSoon();
  }

  remove(job: Job): void {
    const ticket = this.tickets.get(job);
    if (!ticket) return;
    for (const place of [this.waiting, this.residents, this.guests]) place.delete(ticket);
    this.tickets.delete(job);
    if (this.tickets.size === 0) this.room = ROOM;
    else this.settleSoon();
  }

  /** To be called at a steady rate. */
  tick(): void {
    for (const guest of this.guests) {
      if (--guest.ticksLeft > 0 || this.waiting.size === 0) continue;
      guest.stay *= 2;
      this.sendBack(guest);
    }
    this.settle();
  }

  /** The worker is gone, and its jobs wait again, at the front. Fewer are let in if it may have run out of memory. */
  restart(withLessRoom: boolean): void {
    if (withLessRoom) this.room = Math.ceil(this.room / 4);
    const all = [...this.residents, ...this.guests, ...this.waiting];
    for (const place of [this.waiting, this.residents, this.guests]) place.clear();
    for (const ticket of all) this.waiting.add(ticket);
    this.settleSoon();
  }

  /** Once for a whole burst of arrivals or cancellations. */
  private settleSoon(): void {
    if (this.isSettling) return;
    this.isSettling = true;
    queueMicrotask(() => {
      this.isSettling = false;
      this.settle();
    });
  }

  private settle(): void {
    for (const guest of this.guests) {
      if (this.hasRoomFor(guest) && this.guests.delete(guest)) this.residents.add(guest);
    }
    for (const next of this.waiting) {
      if (!this.hasRoomFor(next)) break;
      this.admit(next, this.residents, this.arrivals.includes(next));
    }
    for (const arrival of this.arrivals.splice(0)) {
      if (!this.waiting.has(arrival) || !this.mayVisit(arrival)) continue;
      if (this.guests.size === MAX_GUESTS) this.sendBack(first(this.guests)!);
      this.admit(arrival, this.guests, true);
    }
    const next = first(this.waiting);
    if (next && this.guests.size === 0 && this.mayVisit(next)) this.admit(next, this.guests, false);
  }

  private hasRoomFor({ weight }: Ticket<Job>): boolean {
    const taken = [...this.residents].reduce((sum, resident) => sum + resident.weight, 0);
    return taken === 0 || taken + weight <= this.room;
  }

  private mayVisit({ weight }: Ticket<Job>): boolean {
    return weight < BULKY || [...this.residents, ...this.guests].every((other) => other.weight < BULKY);
  }

  private admit(ticket: Ticket<Job>, place: Set<Ticket<Job>>, isNew: boolean): void {
    this.waiting.delete(ticket);
    place.add(ticket);
    ticket.ticksLeft = ticket.stay;
    this.door.enter(ticket.job, isNew);
  }

  private sendBack(guest: Ticket<Job>): void {
    this.guests.delete(guest);
    this.waiting.add(guest);
    this.door.sendBack(guest.job);
  }
}
